import type { Board } from '../../core/board.ts';
import type { Marks } from '../../core/marks.ts';
import { degreesOf } from '../../core/paths.ts';

export function cellsCovered(board: Board, marks: Marks): string {
  const covered = degreesOf(board.lattice, marks).filter((lines) => lines > 0);
  return `${covered.length}/${board.clues.length} cells`;
}
