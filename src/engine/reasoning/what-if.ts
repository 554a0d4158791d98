import { NONE } from '../../grid/graph.ts';
import { CROSS, LINE, opposite, UNKNOWN } from '../../core/marks.ts';
import type { Step } from '../../core/step.ts';
import { counted } from '../../core/words.ts';
import { EDGE, kindOf, valueOf, type Reason } from './ledger.ts';
import { WHAT_IF, type Technique, type Toolkit, type WhatIf } from './logic.ts';
import type { Proof } from './proof.ts';
import { reactOnce, scan, settleFrom } from './settle.ts';

const SUPPOSE_LINE: Reason = { technique: WHAT_IF, text: 'Suppose a line goes here.' };
const SUPPOSE_CROSS: Reason = { technique: WHAT_IF, text: 'Suppose no line goes here.' };

export function suppose(proof: Proof, edge: number, mark: number): void {
  proof.beginSupposing(mark === LINE ? SUPPOSE_LINE : SUPPOSE_CROSS);
  proof.conclude(edge, mark);
}

/** The entries from `first` on that a broken proof's contradiction rests on, in order, with itself last. */
function entriesBehindFailure(proof: Proof, first: number): number[] {
  const { bounds, items, count } = proof.ledger;
  const needed = new Uint8Array(count - first);
  const entries: number[] = [];
  needed[0] = needed[count - first - 1] = 1;
  for (let entry = count - 1; entry >= first; entry--) {
    if (!needed[entry - first]) continue;
    entries.push(entry);
    for (let at = bounds[entry]; at < bounds[entry + 1]; at++) {
      const item = items.items[at];
      const cause = kindOf(item) === EDGE ? proof.cause[valueOf(item)] : NONE;
      if (cause >= first) needed[cause - first] = 1;
    }
  }
  return entries.toReversed();
}

/** The chain from the supposition at entry `first` to the contradiction, showing only the marks that it uses. */
export function chainOf(proof: Proof, first: number): Step[] {
  const links = entriesBehindFailure(proof, first).map((entry) =>
    proof.ledger.step(proof.board, entry),
  );
  const used = new Set(links.flatMap((link) => link.evidence.edges));
  const isUsed = (edge: number): boolean => used.has(edge);
  return links.map((link, index) =>
    index === 0
      ? link
      : { ...link, lines: link.lines.filter(isUsed), crosses: link.crosses.filter(isUsed) },
  );
}

/** Follows a supposition breadth first, so that the first contradiction is a near one. Every other round may be obvious. */
function follow(proof: Proof, edge: number, mark: number, { using, longest }: WhatIf): void {
  const since = proof.length;
  suppose(proof, edge, mark);
  for (let round = 0; round < 2 * longest && !proof.broken; round++) {
    if (proof.settled < proof.length) reactOnce(proof, using);
    else if (!using.some((technique) => !technique.react && scan(proof, technique, since))) return;
  }
}

/** How many steps lead from a supposition to a contradiction; Infinity if more than the what-if allows. */
export function refutationLength(proof: Proof, edge: number, mark: number, whatIf: WhatIf): number {
  const fails = (): boolean => {
    follow(proof, edge, mark, whatIf);
    return proof.broken;
  };
  // Most suppositions fail nowhere, so evidence is gathered only on a second run of those that do.
  if (!proof.trying({ explaining: false }, fails)) return Infinity;
  const steps = proof.trying({ explaining: true }, (first) => {
    // A technique may choose another step when it is to be read, and that one need not lead to a failure in time.
    if (!fails()) return Infinity;
    return (
      entriesBehindFailure(proof, first).filter((entry) => !proof.ledger.reasons[entry].obvious)
        .length - 1
    );
  });
  return steps <= whatIf.longest ? steps : Infinity;
}

/** Cites all that some steps rest on, of what is on the board. */
export function citeEvidence(proof: Proof, steps: readonly Step[]): void {
  for (const { evidence } of steps) {
    for (const cell of evidence.clues) proof.citeClue(cell);
    for (const cited of evidence.edges) proof.cite(cited);
  }
}

/** How a chain ends, as the rest of a sentence. */
export function failureOf(chain: readonly Step[]): string {
  return chain[chain.length - 1].text.replace(/^Then /, '');
}

/** The same with how far off that is, given the links that are not obvious. */
export function outcomeOf(links: readonly Step[]): string {
  return (
    (links.length > 2 ? `after ${counted(links.length - 2, 'forced step')}, ` : '') +
    failureOf(links)
  );
}

/** Records, as one step, that a chain rules out a mark. The proof must be back where the chain began. */
export function concludeFromChain(
  proof: Proof,
  edge: number,
  mark: number,
  chain: readonly Step[],
): void {
  const links = chain.filter((link) => !link.obvious);
  const supposed = mark === LINE ? 'line' : 'cross';
  proof.begin({
    technique: WHAT_IF,
    text: `A ${supposed} on the marked edge fails: ${outcomeOf(links)}`,
  });
  citeEvidence(proof, chain);
  proof.ledger.chains.set(proof.ledger.count, links);
  proof.conclude(edge, opposite(mark));
}

/** Takes a what-if that is known to fail, with its chain. */
export function takeWhatIf(proof: Proof, edge: number, mark: number, whatIf: WhatIf): void {
  const chain = proof.trying({}, (first) => {
    follow(proof, edge, mark, whatIf);
    return chainOf(proof, first);
  });
  concludeFromChain(proof, edge, mark, chain);
}

/** A supposition that fails, and in how many steps. */
interface Refutation {
  readonly edge: number;
  readonly mark: number;
  readonly steps: number;
}

/** The what-ifs that are at most `slack` steps longer than the shortest, in the order of their edges. The proof must be settled. */
function shortestRefutations(
  proof: Proof,
  whatIf: WhatIf,
  order: Iterable<number>,
  slack: number,
): Refutation[] {
  const found: Refutation[] = [];
  let shorter = whatIf;
  for (const edge of order) {
    for (let mark = LINE; mark <= CROSS && proof.marks[edge] === UNKNOWN; mark++) {
      const steps = refutationLength(proof, edge, mark, shorter);
      if (steps === Infinity) continue;
      found.push({ edge, mark, steps });
      if (steps + slack < shorter.longest)
        shorter = { using: whatIf.using, longest: steps + slack };
    }
  }
  return found.filter(({ steps }) => steps <= shorter.longest);
}

/** A what-if may be this many steps longer than the shortest, if it gets further. */
const SLACK = 4;
const MOST_COMPARED = 48;

/** How many marks some techniques add once a supposition has been ruled out. */
function yieldOf(
  proof: Proof,
  { edge, mark }: Refutation,
  techniques: readonly Technique[],
): number {
  const { length } = proof;
  return proof.trying({ explaining: false }, () => {
    suppose(proof, edge, opposite(mark));
    settleFrom(proof, techniques, length);
    return proof.length - length;
  });
}

/**
 * Of the shortest what-ifs, takes the one that yields the most for each of its steps, and of those the one whose edge
 * comes first in `order`. The proof must be settled. Returns false if there is none.
 */
export function takeBestWhatIf(
  proof: Proof,
  { techniques, whatIfs }: Toolkit,
  order: () => Iterable<number>,
): boolean {
  return whatIfs.some((whatIf) => {
    const found = shortestRefutations(proof, whatIf, order(), SLACK)
      .toSorted((first, second) => first.steps - second.steps)
      .slice(0, MOST_COMPARED);
    if (found.length === 0) return false;
    const worths = found.map((each) => yieldOf(proof, each, techniques) / (each.steps + 1));
    const { edge, mark } = found[worths.indexOf(Math.max(...worths))];
    takeWhatIf(proof, edge, mark, whatIf);
    return true;
  });
}
