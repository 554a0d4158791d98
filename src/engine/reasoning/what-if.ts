import { NONE } from '../../core/lattice.ts';
import { CROSS, LINE, opposite, UNKNOWN } from '../../core/marks.ts';
import { linkName, type Step } from '../../core/step.ts';
import { EDGE, kindOf, valueOf, type Reason } from './ledger.ts';
import type { WhatIf } from './logic.ts';
import type { Proof } from './proof.ts';
import { reactOnce, scanOnce } from './settle.ts';

const technique = 'what-if';
const SUPPOSE_LINE: Reason = { technique, text: 'Suppose a line goes here.' };
const SUPPOSE_CROSS: Reason = { technique, text: 'Suppose no line goes here.' };

export function suppose(proof: Proof, edge: number, mark: number): void {
  proof.begin(mark === LINE ? SUPPOSE_LINE : SUPPOSE_CROSS);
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
  suppose(proof, edge, mark);
  for (let round = 0; round < 2 * longest && !proof.broken; round++) {
    if (proof.settled < proof.length) reactOnce(proof, using);
    else if (!scanOnce(proof, using, false)) return;
  }
}

/** How many steps lead from a supposition to a contradiction; Infinity if more than the what-if allows. */
export function refutationLength(proof: Proof, edge: number, mark: number, whatIf: WhatIf): number {
  if (proof.work >= proof.workLimit) return Infinity;
  const { length, explaining, ledger } = proof;
  const first = ledger.count;
  // Most suppositions fail nowhere, so evidence is gathered only on a second run of those that do.
  proof.explaining = false;
  follow(proof, edge, mark, whatIf);
  let steps = proof.broken ? 0 : Infinity;
  proof.undoTo(length, first);
  if (steps === 0) {
    proof.explaining = true;
    follow(proof, edge, mark, whatIf);
    steps =
      entriesBehindFailure(proof, first).filter((entry) => !ledger.reasons[entry].obvious).length -
      1;
    proof.undoTo(length, first);
  }
  proof.explaining = explaining;
  return steps <= whatIf.longest ? steps : Infinity;
}

/** Names a run of a chain's links, counted from 0, as the board shows them. */
export function markRange(first: number, last: number): string {
  if (first === last) return `mark ${linkName(first)}`;
  return `marks ${linkName(first)} ${last === first + 1 ? 'and' : 'to'} ${linkName(last)}`;
}

/** Records, as one step, that a chain rules out a mark. The proof must be back where the chain began. */
export function concludeFromChain(
  proof: Proof,
  edge: number,
  mark: number,
  chain: readonly Step[],
): void {
  const links = chain.filter((link) => !link.obvious);
  const start = `Suppose ${markRange(0, 0)} is a ${mark === LINE ? 'line' : 'cross'}`;
  const middle = links.length > 2 ? `, which forces ${markRange(1, links.length - 2)}` : '';
  const end = mark === LINE ? 'So it is a cross.' : 'So it is a line.';
  proof.begin({ technique, text: `${start}${middle}. ${links[links.length - 1].text} ${end}` });
  for (const { evidence } of chain) {
    for (const cell of evidence.clues) proof.citeClue(cell);
    for (const cited of evidence.edges) proof.cite(cited);
  }
  proof.ledger.chains.set(proof.ledger.count, links);
  proof.conclude(edge, opposite(mark));
}

/** Takes a what-if that is known to fail, with its chain. */
export function takeWhatIf(proof: Proof, edge: number, mark: number, whatIf: WhatIf): void {
  const { length } = proof;
  const first = proof.ledger.count;
  follow(proof, edge, mark, whatIf);
  const chain = chainOf(proof, first);
  proof.undoTo(length, first);
  concludeFromChain(proof, edge, mark, chain);
}

/**
 * Takes the what-if with the shortest chain, and of those the one whose edge comes first in `order`.
 * The proof must be settled. Returns false if there is none.
 */
export function takeShortestWhatIf(proof: Proof, whatIf: WhatIf, order: Iterable<number>): boolean {
  let best: { edge: number; mark: number; whatIf: WhatIf } | undefined;
  let shorter = whatIf;
  for (const edge of order) {
    for (
      let mark = LINE;
      mark <= CROSS && proof.marks[edge] === UNKNOWN && shorter.longest > 0;
      mark++
    ) {
      const steps = refutationLength(proof, edge, mark, shorter);
      if (steps === Infinity) continue;
      best = { edge, mark, whatIf: shorter };
      shorter = { using: whatIf.using, longest: steps - 1 };
    }
  }
  if (best) takeWhatIf(proof, best.edge, best.mark, best.whatIf);
  return best !== undefined;
}
