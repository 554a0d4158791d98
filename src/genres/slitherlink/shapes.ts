import { cluedCells, type Board } from '../../core/board.ts';
import { CROSS, edgesMarked, type Marks } from '../../core/marks.ts';
import { tracePaths } from '../../core/paths.ts';
import { cellPoint, cross, disc, edgeMiddle, vertexPoint, type Layers } from '../../core/shapes.ts';
import { sidesOf } from './cells.ts';
import { linesAround } from './rules.ts';

/** A 0 has its count from the start, so it is done only once its sides are crossed. */
function isDone(board: Board, marks: Marks, cell: number): boolean {
  if (board.clues[cell] > 0) return linesAround(board, marks, cell) === board.clues[cell];
  return sidesOf(board.lattice, cell).every((edge) => marks[edge] === CROSS);
}

export function draw(board: Board, marks: Marks): Layers {
  const { lattice, clues } = board;
  return {
    ground: Array.from({ length: lattice.vertexCount }, (_, dot) =>
      disc(vertexPoint(board, dot), 0.055, 'dim'),
    ),
    marks: [
      ...edgesMarked(marks, CROSS).map((edge) => ({
        ...cross(edgeMiddle(board, edge), 0.085, 0.045, 'dim'),
        role: 'cross',
      })),
      ...tracePaths(lattice, marks).map((path) => ({
        kind: 'line' as const,
        points: path.map((dot) => vertexPoint(board, dot)),
        width: 0.13,
        ink: 'accent' as const,
        role: 'line',
      })),
    ],
    clues: cluedCells(board).map((cell) => {
      const done = isDone(board, marks, cell);
      const centre = cellPoint(board, cell);
      return {
        kind: 'text',
        centre,
        text: String(clues[cell]),
        size: 0.54,
        ink: done ? 'dim' : 'ink',
        role: done ? 'done-clue' : 'clue',
      };
    }),
  };
}
