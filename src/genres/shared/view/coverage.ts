import { cellCount, type Board } from '../../../core/board.ts';
import type { Marks } from '../../../core/marks.ts';
import { degreesOf } from '../../../core/paths.ts';

export function cellsCovered(board: Board, marks: Marks): string {
  let covered = 0;
  for (const lines of degreesOf(board.graph, marks)) if (lines > 0) covered++;
  return `${covered}/${cellCount(board)} cells`;
}
