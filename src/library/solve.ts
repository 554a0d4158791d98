import type { Verdict } from '../core/genre.ts';
import { readPuzzle, writePaths, type Position, type Puzzle } from '../formats/json.ts';
import { engineFor, GENRES } from '../genres/engines.ts';
import { budgetOf, type WorkOptions } from './options.ts';

export interface Solution {
  readonly verdict: Verdict;
  /** A solution, if one was found. A loop repeats its first dot at the end. */
  readonly paths: Position[][] | null;
}

/** Searches for a solution, and for a second one. */
export function solve(puzzle: Puzzle, options: WorkOptions = {}): Solution {
  const board = readPuzzle(puzzle, GENRES);
  const { verdict, solutions } = engineFor(board.genre.name).search(board, budgetOf(options));
  return { verdict, paths: solutions.length > 0 ? writePaths(board, solutions[0]) : null };
}
