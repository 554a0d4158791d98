import { isSolved } from '../core/genre.ts';
import { NONE } from '../core/lattice.ts';
import { mistakes } from '../core/marks.ts';
import type { Hint as Found } from '../core/step.ts';
import { counted } from '../core/words.ts';
import { nearestSolution } from '../engine/nearest-solution.ts';
import { readDrawing, type Drawing } from '../formats/drawing.ts';
import { readPuzzle, type Edge } from '../formats/json.ts';
import { engineFor, GENRES } from '../genres/engines.ts';
import { writeStep, type ExplainedStep } from './explain.ts';
import { budgetOf, type WorkOptions } from './options.ts';
import { writeEdges, type Puzzle } from './puzzle.ts';

export type Hint =
  | {
      readonly kind: 'step';
      readonly text: string;
      /** The marks to add. */
      readonly lines: Edge[];
      readonly crosses: Edge[];
      /** The deductions behind them, in order. */
      readonly steps: ExplainedStep[];
    }
  | { readonly kind: 'mistake'; readonly text: string; readonly edges: Edge[] }
  | { readonly kind: 'solved' | 'impossible'; readonly text: string }
  | {
      readonly kind: 'stuck';
      readonly text: string;
      /** Present if more budget might have found a step. */
      readonly reason?: 'out-of-budget';
    };

function wholeText({ text, next }: Found): string {
  return next ? `${text} ${wholeText(next)}` : text;
}

/** The next thing that reasoning can add to a drawing, near its last line; or else what is wrong with it. */
export function hint(
  puzzle: Puzzle,
  drawing: Drawing | null = [],
  options: WorkOptions = {},
): Hint {
  const board = readPuzzle(puzzle, GENRES);
  const { marks, order } = readDrawing(board, drawing ?? []);
  const budget = budgetOf(options);
  const engine = engineFor(board.genre.name);
  const edges = (list: readonly number[]): Edge[] => writeEdges(board, list);
  if (isSolved(board, marks)) return { kind: 'solved', text: 'The puzzle is solved.' };

  // Reasoning may still get somewhere on a board that defeats the search, so it keeps half of the budget.
  const searching = budget.share(budget.left / 2);
  const { verdict, solutions } = engine.search(board, searching);
  if (verdict === 'none') return { kind: 'impossible', text: 'The puzzle has no solution.' };
  const known = solutions.at(0);
  const solution =
    known && verdict !== 'unique'
      ? nearestSolution(engine, board, marks, order, known, searching)
      : known;
  const wrong = solution ? mistakes(marks, solution) : [];
  if (wrong.length > 0)
    return {
      kind: 'mistake',
      text: `${counted(wrong.length, 'mark is', 'marks are')} wrong.`,
      edges: edges(wrong),
    };

  const premise = verdict === 'unique' && (engine.meetsPremise?.(board, solutions[0]) ?? false);
  const near = order.length > 0 ? board.lattice.from[order[order.length - 1]] : NONE;
  const found = engine.hint({ board, marks, near, premise, budget });
  if (!found && (budget.exhausted || verdict === 'unknown'))
    return {
      kind: 'stuck',
      text: 'The budget ran out before a step was found.',
      reason: 'out-of-budget',
    };
  if (!found) return { kind: 'stuck', text: 'Reasoning finds no further step from here.' };
  return {
    kind: 'step',
    text: wholeText(found),
    lines: edges(found.lines),
    crosses: edges(found.crosses),
    steps: found.steps.map((step) => writeStep(board, step)),
  };
}
