import { isSolved, type Board } from '../core/board.ts';
import type { Budget } from '../core/budget.ts';
import { mistakes, type Marks } from '../core/marks.ts';
import type { Hint } from '../core/step.ts';
import { examine, premiseHolds, type Engine, type Examination } from './engine.ts';
import { nearestSolution } from './nearest-solution.ts';

/** A puzzle as far as a player has got with it. */
export interface Attempt {
  readonly board: Board;
  readonly marks: Marks;
  /** The marked edges, oldest first. */
  readonly order: readonly number[];
  /** The vertex at which the player last worked, or NONE. */
  readonly near: number;
  /** What an earlier search told, which saves making another. */
  readonly known?: Examination | undefined;
}

/** On its way to the page, the hint takes another form. */
export type Advice<Form = Hint> =
  | { readonly kind: 'solved' | 'impossible' }
  | { readonly kind: 'mistake'; readonly edges: readonly number[]; readonly solution: Marks }
  | { readonly kind: 'step'; readonly hint: Form }
  | { readonly kind: 'stuck'; readonly isOutOfBudget: boolean };

/** The solution to hold the marks against. Undefined if there is none, or if the budget runs out. */
export function solutionToCheck(
  engine: Engine,
  { board, marks, order }: Attempt,
  { verdict, solution }: Examination,
  budget: Budget,
): Marks | undefined {
  if (verdict === 'unique' || !solution) return solution;
  return nearestSolution(engine, board, marks, order, solution, budget);
}

/** Decides what a hint is to say. Mistakes come first, as no reasoning can build on one. */
export function advise(engine: Engine, attempt: Attempt, budget: Budget): Advice {
  const { board, marks, near } = attempt;
  if (isSolved(board, marks)) return { kind: 'solved' };

  // Reasoning may still get somewhere on a board that defeats the search, so it keeps half of the budget.
  const searching = budget.share(budget.left / 2);
  const known = attempt.known ?? examine(engine, board, searching);
  if (known.verdict === 'none') return { kind: 'impossible' };
  const solution = solutionToCheck(engine, attempt, known, searching);
  const edges = solution ? mistakes(marks, solution) : [];
  if (solution && edges.length > 0) return { kind: 'mistake', edges, solution };

  const hint = engine.hint({
    board,
    marks,
    near,
    premise: premiseHolds(engine, board, known),
    budget,
  });
  if (hint) return { kind: 'step', hint };
  return { kind: 'stuck', isOutOfBudget: budget.exhausted || known.verdict === 'unknown' };
}
