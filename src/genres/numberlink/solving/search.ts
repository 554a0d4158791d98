import { isFlat } from '../../../core/board.ts';
import type { Budget } from '../../../core/budget.ts';
import type { Board } from '../../../core/genre.ts';
import type { Marks } from '../../../core/marks.ts';
import type { SearchResult } from '../../../engine/search/solutions.ts';
import { searchByClauses } from './clauses.ts';
import { searchBySweeps } from './flat-search.ts';

/** Sweeps rest on how paths block each other among squares in a plane. Any other board is left to clause learning. */
export function search(board: Board, budget: Budget, given?: Marks): SearchResult {
  return isFlat(board)
    ? searchBySweeps(board, budget, given)
    : searchByClauses(board, budget, given);
}
