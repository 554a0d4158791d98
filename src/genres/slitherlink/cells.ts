import { DOWN, NONE, perLattice, RIGHT, type Lattice } from '../../grid/graph.ts';
import type { Marks } from '../../core/marks.ts';

/** How the cells of a Slitherlink lie among the dots of its lattice. */
export interface Cells {
  readonly count: number;
  /** Stands for everything beyond the border, as one more cell. */
  readonly outside: number;
  /** Indexed by `cell * 4 + direction`. */
  readonly sides: Int32Array;
  /** Indexed by `cell * 4 + corner`, where corner k lies between sides k and k + 1. */
  readonly corners: Int32Array;
  /** Indexed by `edge * 2` and the next: the cells on either side. */
  readonly beside: Int32Array;
  /** Indexed like `sides`: the cell across that side. */
  readonly across: Int32Array;
  /** Indexed by `dot * 4 + corner`: the cell that has the dot as that corner. */
  readonly around: Int32Array;
  /** The sides of the outside. */
  readonly border: Int32Array;
}

export const cellsOf = perLattice((lattice: Lattice): Cells => {
  const width = lattice.columns - 1;
  const count = width * (lattice.rows - 1);
  const sides = new Int32Array(count * 4);
  const corners = new Int32Array(count * 4);
  const beside = new Int32Array(lattice.edgeCount * 2).fill(count);
  for (let cell = 0; cell < count; cell++) {
    const top = cell + Math.floor(cell / width);
    const bottom = top + lattice.columns;
    const edge = (dot: number, direction: number): number => lattice.edges[dot * 4 + direction];
    sides.set(
      [edge(top, RIGHT), edge(top + 1, DOWN), edge(bottom, RIGHT), edge(top, DOWN)],
      cell * 4,
    );
    corners.set([top + 1, bottom + 1, bottom, top], cell * 4);
    for (let side = 0; side < 4; side++) beside[sides[cell * 4 + side] * 2 + (side >> 1)] = cell;
  }
  const across = sides.map((edge, at) => beside[edge * 2] + beside[edge * 2 + 1] - (at >> 2));
  const around = new Int32Array(lattice.vertexCount * 4).fill(count);
  corners.forEach((dot, at) => (around[dot * 4 + (at & 3)] = at >> 2));
  const border = sides.filter((_, at) => across[at] === count);
  return { count, outside: count, sides, corners, beside, across, around, border };
});

export function sidesOf(lattice: Lattice, cell: number): number[] {
  const { sides } = cellsOf(lattice);
  return [sides[cell * 4], sides[cell * 4 + 1], sides[cell * 4 + 2], sides[cell * 4 + 3]];
}

/** How many of the four edges at an index, in a table such as `sides` or the lattice's own, have a mark. */
export function countAmong(table: Int32Array, index: number, marks: Marks, mark: number): number {
  let count = 0;
  for (let at = index * 4; at < index * 4 + 4; at++) {
    const edge = table[at];
    if (edge !== NONE && marks[edge] === mark) count++;
  }
  return count;
}
