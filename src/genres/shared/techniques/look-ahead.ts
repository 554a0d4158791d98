import { CROSS, LINE, UNKNOWN } from '../../../core/marks.ts';
import type { Step } from '../../../core/step.ts';
import { eitherOf } from '../../../core/words.ts';
import type { Reason } from '../../../engine/reasoning/ledger.ts';
import type { Technique } from '../../../engine/reasoning/logic.ts';
import type { Proof } from '../../../engine/reasoning/proof.ts';
import { propagate } from '../../../engine/reasoning/settle.ts';
import { chainOf, citeEvidence, failureOf } from '../../../engine/reasoning/what-if.ts';

export const LOOK_AHEAD = 'look-ahead';

const TRIED: Reason = { technique: LOOK_AHEAD, text: '' };

/** What is wrong with a way that looks open, by the technique that closes it. */
const FAULTS: Readonly<Partial<Record<string, string>>> = {
  order: 'break the order',
  'no-loop': 'close a loop',
  'different-pairs': 'join different numbers',
  'no-touching': 'make a path touch itself',
  'sharp-turn': 'make a path touch itself',
  'wide-turn': 'make a path touch itself',
};

/** Why a move fails, given a chain in which it forces no other line. */
export function failureOfMove(chain: readonly Step[]): string {
  const faults = new Set(chain.slice(1, -1).flatMap(({ technique }) => FAULTS[technique] ?? []));
  const isAtCell = chain[chain.length - 1].area.length === 0;
  const excuse =
    faults.size > 0
      ? ` ${isAtCell ? 'Its other ways' : 'Any other way'} would ${eitherOf([...faults])}.`
      : '';
  return failureOf(chain) + excuse;
}

/** Begins a step that rules out the move with which a chain starts. The proof must be back where the chain began. */
export function beginAboutMove(
  proof: Proof,
  technique: string,
  text: string,
  chain: readonly Step[],
): void {
  const { spots, area } = chain[chain.length - 1];
  proof.begin({ technique, text, premise: chain.some(({ evidence }) => evidence.premise) });
  for (const edge of chain[0].lines) proof.showTried(edge);
  for (const cell of spots) proof.pointAt(cell);
  for (const cell of area) proof.shade(cell);
  citeEvidence(proof, chain.toReversed());
}

/** Draws a move and the crosses that it makes, but no other line. If that fails, returns why; or nothing, if nobody is to read it. */
function refute(
  proof: Proof,
  direct: readonly Technique[],
  move: readonly number[],
): Step[] | undefined {
  const { length, settled } = proof;
  const fails = (): boolean => {
    proof.settled = length;
    proof.beginSupposing(TRIED);
    for (const edge of move) proof.conclude(edge, LINE);
    proof.inMode({ lines: 0 }, () => propagate(proof, direct));
    return proof.broken;
  };
  const why = (first: number): Step[] =>
    fails()
      ? chainOf(proof, first).with(0, { ...proof.ledger.step(proof.board, first), lines: move })
      : [];
  // Most moves do not fail, so evidence is gathered only on a second run of those that do.
  let chain: Step[] | undefined = proof.trying({ surveying: false, explaining: false }, fails)
    ? []
    : undefined;
  if (chain && proof.explaining) chain = proof.trying({ surveying: false }, why);
  proof.settled = settled;
  return chain;
}

/** Tries a line from a path's end or a number; and, at a cell with three ways, each way through it. */
export function lookAheadTechnique(direct: readonly Technique[]): Technique {
  const tryMove = (proof: Proof, move: readonly number[], cell: number, decided: number): void => {
    const chain = refute(proof, direct, move);
    if (!chain) return;
    const mark = move.includes(decided) ? CROSS : LINE;
    const verdict =
      mark === CROSS ? 'So no line goes there.' : 'So the cell at that move uses its third way.';
    if (proof.explaining)
      beginAboutMove(
        proof,
        LOOK_AHEAD,
        `After the dotted move, ${failureOfMove(chain)} ${verdict}`,
        chain,
      );
    if (mark === LINE) proof.citeAround(cell, CROSS);
    proof.conclude(decided, mark);
    if (!proof.isSurveying) propagate(proof, direct);
  };
  return {
    names: [LOOK_AHEAD],
    scan(proof) {
      const { graph, marks, wanted, unknown, fragments, board } = proof;
      const isEnd = (cell: number): boolean => wanted[cell] === 1 || fragments.label[cell] > 0;
      for (let edge = 0; edge < marks.length; edge++) {
        if (marks[edge] !== UNKNOWN || proof.broken) continue;
        const ends = [graph.from[edge], graph.to[edge]];
        if (ends.some(isEnd)) tryMove(proof, [edge], ends[0], edge);
        for (const cell of ends) {
          if (
            !board.cover ||
            wanted[cell] !== 2 ||
            unknown[cell] !== 3 ||
            marks[edge] !== UNKNOWN ||
            proof.broken
          )
            continue;
          const others = graph
            .edgesAt(cell)
            .filter((other) => other !== edge && marks[other] === UNKNOWN);
          tryMove(proof, others, cell, edge);
        }
      }
    },
  };
}
