import { BLANK } from '../../core/board.ts';
import { NONE } from '../../core/lattice.ts';
import { LINE, UNKNOWN } from '../../core/marks.ts';
import type { Hint, Step } from '../../core/step.ts';
import { eitherOf } from '../../core/words.ts';
import type { HintRequest } from '../../engine/engine.ts';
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

/** What it takes to see a step: nothing, when there is no other way; a glance at one cell; or thought. */
const NOTHING = 0;
const GLANCE = 1;
const THOUGHT = 2;

/** One more cell for the line. */
interface Advance {
  readonly edge: number;
  readonly effort: number;
  readonly reasons: readonly Pick<Hint, 'text' | 'keys'>[];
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
  return {
    edge,
    reasons: [{ text: step.text, keys: [step] }],
    steps: [step],
    effort: open.length === 1 ? NOTHING : GLANCE,
  };
}

/** Whether the move is onto a number out of turn, which the board would refuse anyway. */
function isRefused(
  { proof: { board, lattice }, tip }: HeadWalk,
  { crosses, chain = [] }: Step,
): boolean {
  const isNumber = board.clues[lattice.otherEnd(crosses[0], tip)] !== BLANK;
  return (
    isNumber &&
    chain.length === 2 &&
    chain[1].technique === 'order' &&
    chain[1].evidence.clues.length > 0
  );
}

/** Moves that fail in the same words share a sentence. */
function describeFailures(walk: HeadWalk, steps: readonly Step[]): string {
  const movesByFailure = new Map<string, string[]>();
  let marksUsed = 0;
  for (const { crosses, chain = [] } of steps) {
    const failure = chain[chain.length - 1].text.replace(/^Then /, '');
    const move = `${directionOf(walk, crosses[0])} (${markRange(marksUsed, marksUsed + chain.length - 2)})`;
    movesByFailure.set(failure, [...(movesByFailure.get(failure) ?? []), move]);
    marksUsed += chain.length - 1;
  }
  return [...movesByFailure]
    .map(([failure, moves]) => `A step ${eitherOf(moves)} fails: ${failure}`)
    .join(' ');
}

function byRulingOut(walk: HeadWalk): Advance | undefined {
  const moves = openEdges(walk).map((edge) => ({ edge, step: refutation(walk, edge) }));
  const left = moves.filter(({ step }) => !step);
  if (left.length !== 1) return undefined;
  const [{ edge }] = left;
  const steps = moves.flatMap(({ step }) => step ?? []);
  const worthSaying = steps.filter((step) => !isRefused(walk, step));
  const keys = worthSaying.length > 0 ? worthSaying : steps;
  // Chains that grow from one tip get in each other's way, so long ones are shown in turn.
  const groups = keys.some(({ chain = [] }) => chain.length > 2)
    ? keys.map((key) => [key])
    : [keys];
  const reasons = groups.map((group, index) => ({
    text:
      describeFailures(walk, group) +
      (index === groups.length - 1 ? ` So the line goes ${directionOf(walk, edge)} there.` : ''),
    keys: group,
  }));
  return { edge, reasons, steps, effort: worthSaying.length > 0 ? THOUGHT : GLANCE };
}

/** Reasons anywhere on the board until the tip's way is known, and explains the hardest step on the way. */
function fromWholeBoard(walk: HeadWalk, request: HintRequest): Advance | undefined {
  const proof = proofAt(request, logic);
  const open = openEdges(walk);
  const steps: Step[] = [];
  for (;;) {
    steps.push(...crossOut(proof, logic));
    const step = proof.broken ? undefined : takeSimplestStep(proof, logic, walk.tip, []);
    if (!step) {
      request.budget?.spend(proof.work);
      return undefined;
    }
    steps.push(step);
    const edge = open.find((each) => step.lines.includes(each));
    if (edge === undefined) continue;
    const needed = stepsBehind([step], steps);
    const weight = (each: Step): number => (each.chain?.length ?? 0) + Math.sign(each.area.length);
    const key = needed.reduce(
      (hardest, each) => (weight(each) > weight(hardest) ? each : hardest),
      step,
    );
    const text = `Look over the whole board. ${key.text} With the paler marks, that sends the line ${directionOf(walk, edge)}.`;
    return { edge, reasons: [{ text, keys: [key] }], steps: needed, effort: THOUGHT };
  }
}

/** Extends the line while each step is forced, as far as the next number. Only one step may need thought, as only one reason is shown. */
export function hint(request: HintRequest): Hint | undefined {
  const { board, marks } = request;
  const walk = new HeadWalk(board);
  for (const cell of lineOf(board, marks).slice(1)) walk.advance(cell);

  const advances: Advance[] = [];
  const cells = [walk.tip];
  while (
    walk.proof.wanted[walk.tip] > 0 &&
    (advances.length === 0 || board.clues[walk.tip] === BLANK)
  ) {
    const next =
      byCounting(walk) ??
      byRulingOut(walk) ??
      (advances.length > 0 ? undefined : fromWholeBoard(walk, request));
    if (!next || (next.effort === THOUGHT && advances.some(({ effort }) => effort === THOUGHT)))
      break;
    advances.push(next);
    walk.advance(board.lattice.otherEnd(next.edge, walk.tip));
    cells.push(walk.tip);
  }
  if (advances.length === 0) return undefined;

  const hardest = advances.reduce((most, each) => (each.effort > most.effort ? each : most));
  const shared = {
    steps: advances.flatMap(({ steps }) => steps),
    lines: advances.map(({ edge }) => edge),
    crosses: [],
    ...(hardest.effort === THOUGHT && { beyond: cells.slice(advances.indexOf(hardest)) }),
  };
  const ending = advances.length > 1 ? ' The other steps are forced.' : '';
  return hardest.reasons.reduceRight<Hint | undefined>(
    (next, { text, keys }) => ({ ...shared, text: next ? text : text + ending, keys, next }),
    undefined,
  );
}
