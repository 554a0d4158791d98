import { cellNear, edgeNear, vertexNear } from '../grid/locating.ts';
import type { Point } from '../grid/polygons.ts';
import { isSquare, type Board } from './board.ts';

/** How far beyond the border, in cells, a press still counts. */
const REACH = 0.5;

export function isOnBoard(board: Board, point: Point): boolean {
  if (!isSquare(board)) return cellNear(board.mesh, point).gap <= REACH;
  const { x, y } = point;
  return x >= -REACH && x <= board.width + REACH && y >= -REACH && y <= board.height + REACH;
}

export function nearestVertex(board: Board, point: Point): number {
  const { graph, mesh } = board;
  return graph === mesh.dots ? vertexNear(graph, point) : nearestCell(board, point);
}

export function nearestEdge({ graph }: Board, point: Point): number {
  return edgeNear(graph, point);
}

export function nearestCell(board: Board, point: Point): number {
  if (!isSquare(board)) return cellNear(board.mesh, point).cell;
  const within = (at: number, count: number): number =>
    Math.min(Math.max(Math.floor(at), 0), count - 1);
  return within(point.y, board.height) * board.width + within(point.x, board.width);
}

/** The cell itself where lines join cells, and otherwise the first of its dots: on a square, the top left. */
export function vertexOfCell({ graph, mesh }: Board, cell: number): number {
  return graph === mesh.dots ? Math.min(...mesh.cornersOf(cell)) : cell;
}
