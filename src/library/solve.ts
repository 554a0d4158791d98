import { Budget, DEFAULT_BUDGET } from '../core/budget.ts';
import { ThroughlineError } from '../core/errors.ts';
import type { Verdict } from '../core/genre.ts';
import { readPuzzle, writePaths, type Position, type Puzzle } from '../formats/json.ts';
import { engineFor, GENRES } from '../genres/engines.ts';

export interface SolveOptions {
  /** How much work the search may do before it answers `unknown`. The default is roughly ten seconds' worth. */
  readonly budget?: number;
}

export interface Solution {
  readonly verdict: Verdict;
  /** A solution, if one was found. A loop repeats its first dot at the end. */
  readonly paths: Position[][] | null;
}

/** Searches for a solution, and for a second one. */
export function solve(puzzle: Puzzle, { budget = DEFAULT_BUDGET }: SolveOptions = {}): Solution {
  if (typeof budget !== 'number' || !(budget > 0))
    throw new ThroughlineError('invalid-option', 'the budget must be a number above 0');
  return solveWithin(puzzle, new Budget(budget));
}

export function solveWithin(puzzle: Puzzle, budget: Budget): Solution {
  const board = readPuzzle(puzzle, GENRES);
  const { verdict, solutions } = engineFor(board.genre.name).search(board, budget);
  return { verdict, paths: solutions.length > 0 ? writePaths(board, solutions[0]) : null };
}
