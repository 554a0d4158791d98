import { BLANK } from '../../core/board.ts';
import { NONE } from '../../core/lattice.ts';
import { LINE, marksWithLines, UNKNOWN } from '../../core/marks.ts';
import type { Hint, Step } from '../../core/step.ts';
import type { Position } from '../../engine/engine.ts';
import {
  crossOut,
  proofAt,
  stepsBehind,
  survey,
  takeSimplestStep,
} from '../../engine/reasoning/hint.ts';
import { chainOf, concludeFromChain, markRange } from '../../engine/reasoning/what-if.ts';
import { WAYS } from '../shared/cell-reasons.ts';
import { HeadWalk, LOOK_AHEAD } from './head-walk.ts';
import { logic } from './logic.ts';
import { lineOf } from './rules.ts';

const DIRECTIONS = ['up', 'right', 'down', 'left'];

/** One more cell for the line. `keys` is empty when the board itself refuses every other move. */
interface Advance {
  readonly edge: number;
  readonly text: string;
  readonly keys: readonly Step[];
  readonly steps: readonly Step[];
}

function openEdges({ proof, tip }: HeadWalk): number[] {
  return proof.lattice.edgesAt(tip).filter((edge) => proof.marks[edge] === UNKNOWN);
}

function directionOf({ proof: { lattice }, tip }: HeadWalk, edge: number): string {
  return DIRECTIONS[lattice.directionTo(tip, lattice.otherEnd(edge, tip))];
}

/** Why a move from the tip fails, seen with the shortest look ahead that shows it. */
function refutation(walk: HeadWalk, edge: number): Step | undefined {
  const { proof } = walk;
  const { length } = proof;
  const first = proof.ledger.count;
  for (let lookAhead = 0; lookAhead <= LOOK_AHEAD.hard; lookAhead++) {
    walk.tryMove(edge, lookAhead);
    const chain = proof.broken ? chainOf(proof, first) : undefined;
    proof.undoTo(length, first);
    if (!chain) continue;
    concludeFromChain(proof, edge, LINE, chain);
    const step = proof.ledger.step(proof.board, first);
    proof.undoTo(length, first);
    return step;
  }
  return undefined;
}

function byCounting(walk: HeadWalk): Advance | undefined {
  const open = openEdges(walk);
  const offers = survey(walk.proof, [WAYS]).filter((step) =>
    step.lines.some((edge) => open.includes(edge)),
  );
  const step = offers.find((each) => each.spots.includes(walk.tip)) ?? offers.at(0);
  if (!step) return undefined;
  const edge = open.find((each) => step.lines.includes(each)) ?? NONE;
  return { edge, text: step.text, keys: open.length === 1 ? [] : [step], steps: [step] };
}

function byRulingOut(walk: HeadWalk): Advance | undefined {
  const moves = openEdges(walk).map((edge) => ({ edge, step: refutation(walk, edge) }));
  const left = moves.filter(({ step }) => !step);
  if (left.length !== 1) return undefined;
  const steps = moves.flatMap(({ step }) => step ?? []);
  let marksUsed = 0;
  const sentences = steps.map(({ crosses, chain = [] }) => {
    const first = marksUsed + 1;
    marksUsed += chain.length - 1;
    const failure = chain[chain.length - 1].text.replace(/^Then /, '');
    return `If you go ${directionOf(walk, crosses[0])} (${markRange(first, marksUsed)}), ${failure}`;
  });
  const [{ edge }] = left;
  return {
    edge,
    text: `${sentences.join(' ')} So go ${directionOf(walk, edge)}.`,
    keys: steps,
    steps,
  };
}

/** Reasons anywhere on the board until the tip's way is known, and explains the hardest step on the way. */
function fromWholeBoard(walk: HeadWalk, position: Position): Advance | undefined {
  const proof = proofAt(position, logic);
  const open = openEdges(walk);
  const steps: Step[] = [];
  for (;;) {
    steps.push(...crossOut(proof, logic));
    const step = proof.broken ? undefined : takeSimplestStep(proof, logic, walk.tip, []);
    if (!step) return undefined;
    steps.push(step);
    const edge = open.find((each) => step.lines.includes(each));
    if (edge === undefined) continue;
    const needed = stepsBehind([step], steps);
    const weight = (each: Step): number => (each.chain?.length ?? 0) + Math.sign(each.area.length);
    const key = needed.reduce(
      (hardest, each) => (weight(each) > weight(hardest) ? each : hardest),
      step,
    );
    const text = `Look over the whole board. ${key.text} With the faint marks, that sends the line ${directionOf(walk, edge)}.`;
    return { edge, text, keys: [key], steps: needed };
  }
}

/** Extends the line through one real decision, and on while it has no other way, as far as the next number. */
export function hint(position: Position): Hint | undefined {
  const { board } = position;
  const { lattice } = board;
  const walk = new HeadWalk(board);
  walk.restart(board);
  const line = lineOf(board, position.marks);
  for (const cell of line.slice(1)) walk.advance(cell);

  const advances: Advance[] = [];
  while (
    walk.proof.wanted[walk.tip] > 0 &&
    (advances.length === 0 || board.clues[walk.tip] === BLANK)
  ) {
    const hasReason = advances.some(({ keys }) => keys.length > 0);
    const next =
      byCounting(walk) ??
      (hasReason ? undefined : byRulingOut(walk)) ??
      (advances.length > 0
        ? undefined
        : fromWholeBoard(walk, {
            ...position,
            marks: marksWithLines(lattice, lattice.edgesAlong(line)),
          }));
    if (!next) break;
    advances.push(next);
    walk.advance(lattice.otherEnd(next.edge, walk.tip));
  }
  if (advances.length === 0) return undefined;

  const reasoned = advances.find(({ keys }) => keys.length > 0);
  const { text, keys, steps } = reasoned ?? advances[0];
  return {
    text: advances.length > 1 ? `${text} The other steps are forced.` : text,
    keys: reasoned ? keys : steps,
    steps: advances.flatMap((advance) => advance.steps),
    lines: advances.map(({ edge }) => edge),
    crosses: [],
  };
}
