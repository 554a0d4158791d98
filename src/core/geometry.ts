import { NONE } from '../grid/graph.ts';
import type { Point } from '../grid/polygons.ts';
import { asSquareGrid } from '../grid/square.ts';
import { asSquare, type Board } from './board.ts';

/** How far beyond the border, in cells, a press still counts. */
const REACH = 0.5;

export function isOnBoard({ mesh: { width, height } }: Board, { x, y }: Point): boolean {
  return x >= -REACH && x <= width + REACH && y >= -REACH && y <= height + REACH;
}

/** The same point, counted in vertices and kept within the graph. */
export function toGrid(board: Board, { x, y }: Point): Point {
  const inset = board.graph.point(0).x;
  const clamp = (value: number, count: number): number =>
    Math.min(Math.max(value - inset, 0), count - 1);
  return {
    x: clamp(x, asSquareGrid(board.graph).columns),
    y: clamp(y, asSquareGrid(board.graph).rows),
  };
}

export function nearestVertex(board: Board, point: Point): number {
  const { x, y } = toGrid(board, point);
  return asSquareGrid(board.graph).vertexAt(Math.round(y), Math.round(x));
}

export function nearestCell({ mesh: { width, height } }: Board, { x, y }: Point): number {
  const within = (at: number, count: number): number =>
    Math.min(Math.max(Math.floor(at), 0), count - 1);
  return within(y, height) * width + within(x, width);
}

/** The cell itself where lines join cells, and otherwise the dot at its top left. */
export function vertexOfCell(board: Board, cell: number): number {
  const { graph, width } = asSquare(board);
  return graph.vertexAt(Math.floor(cell / width), cell % width);
}

/** Nearest by its middle, which cuts each square of the graph along its diagonals and leaves no dead spot. */
export function nearestEdge(board: Board, point: Point): number {
  const { graph } = board;
  const inset = board.graph.point(0).x;
  const vertex = nearestVertex(board, point);
  const distance = (edge: number): number => {
    const across =
      (asSquareGrid(graph).column(graph.from[edge]) + asSquareGrid(graph).column(graph.to[edge])) /
        2 +
      inset -
      point.x;
    const down =
      (asSquareGrid(graph).row(graph.from[edge]) + asSquareGrid(graph).row(graph.to[edge])) / 2 +
      inset -
      point.y;
    return across * across + down * down;
  };
  return (
    graph
      .edgesAt(vertex)
      .toSorted((first, second) => distance(first) - distance(second))
      .at(0) ?? NONE
  );
}
