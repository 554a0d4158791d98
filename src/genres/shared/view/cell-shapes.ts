import type { Board } from '../../../core/board.ts';
import { CROSS, linesAt, type Marks } from '../../../core/marks.ts';
import {
  cellPoint,
  cross,
  disc,
  edgeMiddle,
  cached,
  type Ink,
  type Shape,
} from '../../../core/shapes.ts';

const PATH_WIDTH = 0.38;
const PENCIL_WIDTH = 0.14;

/** A piece that is not yet part of a path is thin and grey, as if in pencil. */
export function pathShape(board: Board, cells: readonly number[], ink: Ink | undefined): Shape {
  const points = cells.map((cell) => cellPoint(board, cell));
  return {
    kind: 'line',
    points,
    width: ink ? PATH_WIDTH : PENCIL_WIDTH,
    ink: ink ?? 'dim',
    role: 'line',
  };
}

const crossShape = cached((board, edge): Shape => ({
  ...cross(edgeMiddle(board, edge), 0.075, 0.045, 'dim'),
  role: 'cross',
}));

export function numberShapes(board: Board, cell: number, ink: Ink): Shape[] {
  const centre = cellPoint(board, cell);
  const text = String(board.clues[cell]);
  const size = Math.min(0.44, 0.8 / text.length);
  return [
    { ...disc(centre, 0.35, ink), role: 'number-disc' },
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
    .map((edge) => crossShape(board, edge));
}
