import {
  readPuzzle,
  writePaths,
  type AnyPosition,
  type Path,
  type Position,
} from '../../formats/text/json.ts';
import { GENRES } from '../../genres/registry.ts';
import { budgetOf, type WorkOptions } from './budget.ts';
import { engineFor } from './engines.ts';
import type { AnyPuzzle, PositionIn, Puzzle } from './puzzle.ts';

/** `paths` is a solution, if one was found. */
export type SolveResult<At extends AnyPosition = Position> =
  | { readonly verdict: 'unique' | 'multiple'; readonly paths: Path<At>[] }
  | { readonly verdict: 'none'; readonly paths: null }
  | { readonly verdict: 'unknown'; readonly paths: Path<At>[] | null };

/** Searches for a solution, and for a second one. */
export function solve<Given extends AnyPuzzle = Puzzle>(
  puzzle: Given,
  options: WorkOptions = {},
): SolveResult<PositionIn<Given>> {
  const board = readPuzzle(puzzle, GENRES);
  const { verdict, solutions } = engineFor(board.genre.name).search(board, budgetOf(options));
  if (solutions.length === 0 || verdict === 'none')
    return { verdict: verdict === 'none' ? verdict : 'unknown', paths: null };
  return { verdict, paths: writePaths(board, solutions[0]) };
}
