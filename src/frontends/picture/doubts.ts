import type { Board } from '../../core/board.ts';
import type { Doubt } from './interpret.ts';

/** Why a reading is in doubt, as the start of a sentence. */
export function describeDoubt(board: Board, doubt: Doubt): string {
  return {
    unclear: 'some of it is not clear',
    'against-rules': `as it was read, ${board.genre.faultInClues(board)}`,
    'no-solution': 'as it was read, it has no solution',
    size: 'that may not be its size',
  }[doubt];
}
