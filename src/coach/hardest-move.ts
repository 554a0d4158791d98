import { Budget } from '../core/budget.ts';
import { LEVELS } from '../core/genre.ts';
import { emptyMarks, LINE, UNKNOWN, withoutMistakes, type Marks } from '../core/marks.ts';
import type { Hint } from '../core/step.ts';
import type { Engine } from '../engine/engine.ts';
import { hintOf, reasonUntil, stepsBehind } from '../engine/reasoning/hint.ts';
import { tierOf, toolkitOf } from '../engine/reasoning/logic.ts';
import { settle } from '../engine/reasoning/settle.ts';
import type { Move } from '../game/history.ts';
import { withMoves, type Solve } from './moments.ts';
import { proofOf } from './open-steps.ts';

/** A solve is searched only if its moves times its edges come to no more than this, as an ordinary 15×15's do. */
const MOST_WORK = 400_000;

export interface HardestMove {
  /** How many moves came before it. */
  readonly after: number;
  /** The hardest step that it rests on. */
  readonly key: Hint;
}

/** The right lines that a move of the player's own drew. */
function linesOf({ changes, by }: Move, solution: Marks): number[] {
  if (by && by !== 'trial') return [];
  return changes.flatMap(([edge, , mark]) =>
    mark === LINE && solution[edge] === LINE ? edge : [],
  );
}

/** The lowest tier of steps that is enough to prove some lines. */
function tierToProve(engine: Engine, solve: Solve, marks: Marks, lines: readonly number[]): number {
  const { logic } = engine;
  const proof = proofOf(engine, { ...solve, marks });
  proof.explaining = false;
  const tiers = [logic.routine, ...LEVELS.map((level) => toolkitOf(logic, level).techniques)];
  const tier = tiers.findIndex((techniques) => {
    settle(proof, techniques);
    return lines.every((edge) => proof.marks[edge] !== UNKNOWN);
  });
  return tier < 0 ? tiers.length : tier;
}

function keyTo(
  engine: Engine,
  solve: Solve,
  marks: Marks,
  lines: readonly number[],
): Hint | undefined {
  const { logic } = engine;
  const { board } = solve;
  const proof = proofOf(engine, { ...solve, marks });
  const isProved = (): boolean => lines.every((edge) => proof.marks[edge] !== UNKNOWN);
  const near = board.lattice.from[lines[0]];
  if (!proof.within(new Budget(), () => reasonUntil(proof, logic, isProved, near)))
    return undefined;
  const all = proof.ledger.stepsFrom(board, 0);
  const behind = stepsBehind(
    lines.flatMap((edge) => all[proof.cause[edge]] ?? []),
    all,
  );
  const key = behind.reduce((best, step) =>
    tierOf(logic, step) > tierOf(logic, best) ? step : best,
  );
  return hintOf(board, key.text, [key], stepsBehind([key], behind));
}

/** The first of the player's moves that took the hardest reasoning to be sure of. Undefined if counting always did. */
export function hardestMove(engine: Engine, solve: Solve): HardestMove | undefined {
  const { board, solution, moves, isUnique } = solve;
  if (!isUnique || moves.length * solution.length > MOST_WORK) return undefined;
  let shown = emptyMarks(board.lattice);
  let hardest = { tier: 0, after: 0, marks: shown, lines: [] as number[] };
  for (const [after, move] of moves.entries()) {
    const [marks, lines] = [withoutMistakes(shown, solution), linesOf(move, solution)];
    const tier = lines.length > 0 ? tierToProve(engine, solve, marks, lines) : 0;
    if (tier > hardest.tier) hardest = { tier, after, marks, lines };
    shown = withMoves(shown, [move]);
  }
  const key = hardest.tier > 0 ? keyTo(engine, solve, hardest.marks, hardest.lines) : undefined;
  return key && { after: hardest.after, key };
}
