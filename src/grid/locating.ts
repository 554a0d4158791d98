import { NONE, type Graph } from './graph.ts';
import type { Mesh } from './mesh.ts';
import { encloses, type Point } from './polygons.ts';
import { DIRECTIONS, SquareGrid } from './square.ts';

// What lies at a point. A plain pass over 10,000 cells takes a fraction of a millisecond, so there is no index to build.

/** Edges are measured as though they stopped this share short of their ends, so that those that meet at a dot never tie. */
const TRIM = 0.001;

/** The same point, counted in vertices and kept within the grid. */
export function toGrid(grid: SquareGrid, { x, y }: Point): Point {
  const clamp = (value: number, count: number): number =>
    Math.min(Math.max(value - grid.points[0], 0), count - 1);
  return { x: clamp(x, grid.columns), y: clamp(y, grid.rows) };
}

/** A dot that is in no cell is passed over. */
export function vertexNear(graph: Graph, point: Point): number {
  if (graph instanceof SquareGrid) {
    const { x, y } = toGrid(graph, point);
    return graph.vertexAt(Math.round(y), Math.round(x));
  }
  const { points, degrees } = graph;
  let [nearest, least] = [0, Infinity];
  for (let vertex = 0; vertex < graph.vertexCount; vertex++) {
    const squared = (points[vertex * 2] - point.x) ** 2 + (points[vertex * 2 + 1] - point.y) ** 2;
    if (squared < least && degrees[vertex] > 0) [nearest, least] = [vertex, squared];
  }
  return nearest;
}

export function squaredDistanceToEdge(
  { points, from, to }: Graph,
  edge: number,
  { x, y }: Point,
): number {
  const startX = points[from[edge] * 2];
  const startY = points[from[edge] * 2 + 1];
  const across = points[to[edge] * 2] - startX;
  const down = points[to[edge] * 2 + 1] - startY;
  const along = ((x - startX) * across + (y - startY) * down) / (across * across + down * down);
  const share = Math.min(Math.max(along, TRIM), 1 - TRIM);
  return (startX + share * across - x) ** 2 + (startY + share * down - y) ** 2;
}

/** By the edges' middles, which cuts each square along its diagonals. NONE in a hole. */
function squareEdgeNear(grid: SquareGrid, point: Point): number {
  const vertex = vertexNear(grid, point);
  const { x, y } = grid.point(vertex);
  const [across, down] = [point.x - x, point.y - y];
  const leanings = [-down, across, down, -across];
  const edges = DIRECTIONS.toSorted((one, other) => leanings[other] - leanings[one]).map(
    (direction) => grid.edgeFrom(grid.laneOf(vertex, direction), direction),
  );
  return edges.find((edge) => edge !== NONE) ?? NONE;
}

export function edgeNear(graph: Graph, point: Point): number {
  if (graph instanceof SquareGrid) return squareEdgeNear(graph, point);
  let [nearest, least] = [NONE, Infinity];
  for (let edge = 0; edge < graph.edgeCount; edge++) {
    const squared = squaredDistanceToEdge(graph, edge, point);
    if (squared < least) [nearest, least] = [edge, squared];
  }
  return nearest;
}

/** Clockwise. */
export function cellsAround({ around, dots, outside }: Mesh, dot: number): number[] {
  const slots = around.subarray(dot * dots.stride, (dot + 1) * dots.stride);
  return [...slots].filter((cell) => cell !== outside);
}

/** The cell that holds a point, and otherwise the nearest. `gap` is how far outside the board the point is. */
export function cellNear(mesh: Mesh, point: Point): { cell: number; gap: number } {
  const { dots, beside } = mesh;
  const edge = edgeNear(dots, point);
  const holder = [dots.from[edge], dots.to[edge]]
    .flatMap((dot) => cellsAround(mesh, dot))
    .find((cell) => encloses(mesh.polygonOf(cell), point));
  if (holder !== undefined) return { cell: holder, gap: 0 };
  const cell = Math.min(beside[edge * 2], beside[edge * 2 + 1]);
  return { cell, gap: Math.sqrt(squaredDistanceToEdge(dots, edge, point)) };
}
