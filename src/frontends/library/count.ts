import { countSolutions, type Shortfall } from '../../engine/counting/count.ts';
import { readPuzzle } from '../../formats/text/json.ts';
import { GENRES } from '../../genres/registry.ts';
import { budgetOf, type WorkOptions } from './budget.ts';
import { engineFor } from './engines.ts';
import type { AnyPuzzle } from './puzzle.ts';

/** `out-of-memory` means that counting would need more than its bound, whatever the budget. */
export type CountResult =
  { readonly count: bigint } | { readonly count: null; readonly reason: Shortfall };

/** The exact number of solutions. */
export function count(puzzle: AnyPuzzle, options: WorkOptions = {}): CountResult {
  const board = readPuzzle(puzzle, GENRES);
  const found = countSolutions(engineFor(board.genre.name), board, budgetOf(options));
  return typeof found === 'bigint' ? { count: found } : { count: null, reason: found };
}
