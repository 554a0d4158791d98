import type { Board } from '../../../core/board.ts';
import { CROSS, linesAt, type Marks } from '../../../core/marks.ts';
import {
  cached,
  cellPoint,
  cross,
  disc,
  edgeMiddles,
  fitted,
  runsAlong,
  type Ink,
  type LineShape,
  type Shape,
} from '../../../core/shapes.ts';
import type { Point } from '../../../grid/polygons.ts';

const PATH_WIDTH = 0.38;
const PENCIL_WIDTH = 0.14;

/** A piece that is not yet part of a path is thin and grey, as if in pencil. */
export function pathShape(board: Board, points: readonly Point[], ink: Ink | undefined): LineShape {
  const width = fitted(board, ink ? PATH_WIDTH : PENCIL_WIDTH);
  return { kind: 'line', points, width, ink: ink ?? 'dim', role: 'line' };
}

export function pathShapes(
  board: Board,
  cells: readonly number[],
  ink: Ink | undefined,
): LineShape[] {
  return runsAlong(board, cells).map((points) => pathShape(board, points, ink));
}

const crossesOf = cached((board, edge): Shape[] =>
  edgeMiddles(board, edge).map((middle) => ({
    ...cross(middle, fitted(board, 0.075), fitted(board, 0.045), 'dim'),
    role: 'cross',
  })),
);

export function numberShapes(board: Board, cell: number, ink: Ink): Shape[] {
  const centre = cellPoint(board, cell);
  const text = String(board.clues[cell]);
  const size = fitted(board, Math.min(0.44, 0.8 / text.length));
  return [
    { ...disc(centre, fitted(board, 0.35), ink), role: 'number-disc' },
    { kind: 'text', centre, text, size, ink: 'paper', role: 'clue' },
  ];
}

/** A cross beside a cell that has all of its lines says nothing new, so it is not drawn. */
export function crossShapes(
  board: Board,
  marks: Marks,
  edges: readonly number[],
  isEnd: (cell: number) => boolean,
): Shape[] {
  const { graph } = board;
  const isOpen = (cell: number): boolean =>
    linesAt(graph, marks, cell).length < (isEnd(cell) ? 1 : 2);
  return edges
    .filter((edge) => marks[edge] === CROSS && isOpen(graph.from[edge]) && isOpen(graph.to[edge]))
    .flatMap((edge) => crossesOf(board, edge));
}
