import { recentValues } from './caches.ts';
import { Graph, NONE, type BoardShape, type Link } from './graph.ts';
import { Mesh } from './mesh.ts';
import type { Size } from './polygons.ts';

/** On a square grid, the slots of a vertex are its directions. So `direction ^ 2` is the opposite one. */
export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
export const DIRECTIONS = [UP, RIGHT, DOWN, LEFT] as const;

/** A graph with rows, columns and four directions. Vertices are numbered row by row. */
export class SquareGrid extends Graph {
  readonly columns: number;
  readonly rows: number;

  /** `inset` is how far the first vertex lies from the board's corner, both across and down. */
  constructor(columns: number, rows: number, inset: number, shape?: Partial<BoardShape>) {
    const points = new Float64Array(columns * rows * 2);
    const links: Link[] = [];
    for (let row = 0, vertex = 0; row < rows; row++)
      for (let column = 0; column < columns; column++, vertex++) {
        points[vertex * 2] = column + inset;
        points[vertex * 2 + 1] = row + inset;
        if (column + 1 < columns) links.push([vertex, vertex + 1, RIGHT, LEFT]);
        if (row + 1 < rows) links.push([vertex, vertex + columns, DOWN, UP]);
      }
    super(points, DIRECTIONS.length, links, shape);
    this.columns = columns;
    this.rows = rows;
  }

  override get whole(): SquareGrid {
    return this.closedEdges.length + this.holes.length > 0
      ? squareGridOf(this.columns, this.rows)
      : this;
  }

  override distance(vertex: number, other: number): number {
    return (
      Math.abs(this.row(vertex) - this.row(other)) +
      Math.abs(this.column(vertex) - this.column(other))
    );
  }

  row(vertex: number): number {
    return Math.floor(vertex / this.columns);
  }

  column(vertex: number): number {
    return vertex % this.columns;
  }

  vertexAt(row: number, column: number): number {
    const inside = row >= 0 && row < this.rows && column >= 0 && column < this.columns;
    return inside ? row * this.columns + column : NONE;
  }

  /** 1 or -1, as on a chessboard. */
  shade(vertex: number): number {
    return (this.row(vertex) + this.column(vertex)) & 1 ? -1 : 1;
  }

  neighbour(vertex: number, direction: number): number {
    return this.neighbours[vertex * 4 + direction];
  }

  /**
   * The far corner of the 2×2 block that lies in a direction and the next one clockwise. NONE
   * unless all four of its edges are open.
   */
  diagonal(vertex: number, direction: number): number {
    const { neighbours } = this;
    const next = (direction + 1) & 3;
    const one = neighbours[vertex * 4 + direction];
    const other = neighbours[vertex * 4 + next];
    if (one === NONE || other === NONE) return NONE;
    const far = neighbours[one * 4 + next];
    return far === neighbours[other * 4 + direction] ? far : NONE;
  }

  edgeFrom(vertex: number, direction: number): number {
    return this.edges[vertex * 4 + direction];
  }

  directionTo(vertex: number, other: number): number {
    for (let direction = 0; direction < 4; direction++) {
      if (this.neighbours[vertex * 4 + direction] === other) return direction;
    }
    return NONE;
  }
}

/** For code that is only ever given squares. */
export function asSquareGrid(graph: Graph): SquareGrid {
  if (graph instanceof SquareGrid) return graph;
  throw new Error('this needs a square grid');
}

const grids = recentValues<SquareGrid>();

/** The graph whose vertices are the cells of a rectangle. */
export function squareGridOf(
  columns: number,
  rows: number,
  shape: Partial<BoardShape> = {},
): SquareGrid {
  const key = `${columns}x${rows} ${shape.holes?.join() ?? ''} ${shape.walls?.join() ?? ''}`;
  return grids(key, () => new SquareGrid(columns, rows, 0.5, shape));
}

const meshes = recentValues<Mesh>();

/** Its cells are numbered row by row. */
export function squareMeshOf({ width, height }: Size): Mesh {
  return meshes(`${width}x${height}`, () => {
    const cells = Array.from({ length: width * height }, (_, cell) => {
      const top = cell + Math.floor(cell / width);
      const bottom = top + width + 1;
      return [top + 1, bottom + 1, bottom, top];
    });
    return new Mesh({ width, height }, new SquareGrid(width + 1, height + 1, 0), cells);
  });
}
