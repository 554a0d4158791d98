import { NONE, type Graph } from './graph.ts';
import type { Layout } from './layout.ts';
import { middleOf, type Point, type Polygon, type Size } from './polygons.ts';

/** The cells of a board, and how they lie among its dots. Its size is that of the box round them. */
export class Mesh implements Size {
  readonly width: number;
  readonly height: number;
  /** The corners and sides of the cells. */
  readonly dots: Graph;
  /** What a tiled board was made from. A square one has none. */
  readonly layout: Layout | undefined;
  readonly count: number;
  /** Stands for everything beyond the border, as one more cell. */
  readonly outside: number;
  /** The most sides that a cell has, and how many each has. */
  readonly stride: number;
  readonly sideCounts: Uint8Array;
  /** Indexed by `cell * stride + side`, clockwise; NONE past a cell's last side. A square's first side is its top. */
  readonly sides: Int32Array;
  /** Indexed like `sides`: the dot between that side and the next, and the cell across that side. */
  readonly corners: Int32Array;
  readonly across: Int32Array;
  /** Indexed by `edge * 2` and the next: the cells on either side. */
  readonly beside: Int32Array;
  /** Indexed like the dots' `edges`: the cells that have a dot as a corner, with `outside` in the other slots. */
  readonly around: Int32Array;
  /** The sides of the outside. */
  readonly border: Int32Array;

  /** Each cell lists its corners clockwise. */
  constructor(size: Size, dots: Graph, cells: readonly (readonly number[])[], layout?: Layout) {
    const { length: count } = cells;
    const stride = cells.reduce((most, { length }) => Math.max(most, length), 0);
    this.width = size.width;
    this.height = size.height;
    this.dots = dots;
    this.layout = layout;
    this.count = this.outside = count;
    this.stride = stride;
    this.sideCounts = new Uint8Array(count);
    this.sides = new Int32Array(count * stride).fill(NONE);
    this.corners = new Int32Array(count * stride).fill(NONE);
    this.beside = new Int32Array(dots.edgeCount * 2).fill(count);
    this.around = new Int32Array(dots.edges.length).fill(count);
    cells.forEach((corners, cell) => {
      this.sideCounts[cell] = corners.length;
      let behind = corners[corners.length - 1];
      corners.forEach((dot, side) => {
        const first = dot * dots.stride;
        const slot = dots.neighbours.indexOf(behind, first) - first;
        const edge = dots.edges[first + slot];
        this.sides[cell * stride + side] = edge;
        this.corners[cell * stride + side] = dot;
        this.beside[edge * 2 + Number(behind > dot)] = cell;
        this.around[first + ((slot + 1) % dots.stride)] = cell;
        behind = dot;
      });
    });
    this.across = this.sides.map((edge, at) =>
      edge === NONE ? NONE : this.beyond(edge, Math.floor(at / stride)),
    );
    this.border = this.sides.filter((_, at) => this.across[at] === count);
  }

  /** The cell on the other side of an edge. */
  beyond(edge: number, cell: number): number {
    return this.beside[edge * 2] + this.beside[edge * 2 + 1] - cell;
  }

  sidesOf(cell: number): number[] {
    return this.rowOf(this.sides, cell);
  }

  cornersOf(cell: number): number[] {
    return this.rowOf(this.corners, cell);
  }

  polygonOf(cell: number): Polygon {
    return this.cornersOf(cell).map((dot) => this.dots.point(dot));
  }

  middleOf(cell: number): Point {
    return middleOf(this.polygonOf(cell));
  }

  private rowOf(table: Int32Array, cell: number): number[] {
    const row: number[] = [];
    for (let at = cell * this.stride, end = at + this.sideCounts[cell]; at < end; at++)
      row.push(table[at]);
    return row;
  }
}
