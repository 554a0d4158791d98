import type { Board } from './board.ts';
import { DOWN, NONE, RIGHT } from '../grid/graph.ts';
import { vertexInset, type Point } from './shapes.ts';

/** How far beyond the border, in cells, a press still counts. */
const REACH = 0.5;

export function isOnBoard({ width, height }: Board, { x, y }: Point): boolean {
  return x >= -REACH && x <= width + REACH && y >= -REACH && y <= height + REACH;
}

/** The same point, counted in vertices and kept within the lattice. */
export function toLattice(board: Board, { x, y }: Point): Point {
  const inset = vertexInset(board);
  const clamp = (value: number, count: number): number =>
    Math.min(Math.max(value - inset, 0), count - 1);
  return { x: clamp(x, board.lattice.columns), y: clamp(y, board.lattice.rows) };
}

export function nearestVertex(board: Board, point: Point): number {
  const { x, y } = toLattice(board, point);
  return board.lattice.vertexAt(Math.round(y), Math.round(x));
}

export function nearestCell({ width, height }: Board, { x, y }: Point): number {
  const within = (at: number, count: number): number =>
    Math.min(Math.max(Math.floor(at), 0), count - 1);
  return within(y, height) * width + within(x, width);
}

/** The cell itself where lines join cells, and otherwise the dot at its top left. */
export function vertexOfCell({ lattice, width }: Board, cell: number): number {
  return lattice.vertexAt(Math.floor(cell / width), cell % width);
}

/** Where lines join dots: the edges around a cell, clockwise from the top. */
export function sidesOfCell(board: Board, cell: number): number[] {
  const { lattice } = board;
  const corner = vertexOfCell(board, cell);
  return [
    lattice.edgeFrom(corner, RIGHT),
    lattice.edgeFrom(lattice.neighbour(corner, RIGHT), DOWN),
    lattice.edgeFrom(lattice.neighbour(corner, DOWN), RIGHT),
    lattice.edgeFrom(corner, DOWN),
  ];
}

/** Nearest by its middle, which cuts each square of the lattice along its diagonals and leaves no dead spot. */
export function nearestEdge(board: Board, point: Point): number {
  const { lattice } = board;
  const inset = vertexInset(board);
  const vertex = nearestVertex(board, point);
  const distance = (edge: number): number => {
    const across =
      (lattice.column(lattice.from[edge]) + lattice.column(lattice.to[edge])) / 2 + inset - point.x;
    const down =
      (lattice.row(lattice.from[edge]) + lattice.row(lattice.to[edge])) / 2 + inset - point.y;
    return across * across + down * down;
  };
  return (
    lattice
      .edgesAt(vertex)
      .toSorted((first, second) => distance(first) - distance(second))
      .at(0) ?? NONE
  );
}
