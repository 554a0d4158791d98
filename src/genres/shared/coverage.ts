import { allCells, type Board } from '../../core/board.ts';
import { linesAt, type Marks } from '../../core/marks.ts';

export function cellsCovered(board: Board, marks: Marks): string {
  const covered = allCells(board).filter((cell) => linesAt(board.lattice, marks, cell).length > 0);
  return `${covered.length}/${board.clues.length} cells`;
}
