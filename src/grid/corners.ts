import { oncePer } from './caches.ts';
import type { Mesh } from './mesh.ts';

/** Where two sides of a cell meet. */
export interface Corner {
  /** As the mesh's `corners` are indexed. */
  readonly index: number;
  readonly cell: number;
  readonly dot: number;
  /** The two sides, clockwise. */
  readonly pair: readonly number[];
  /** The cell's other sides, and the dot's other edges, each clockwise from the pair. */
  readonly rest: readonly number[];
  readonly outer: readonly number[];
  /** The corners of the same cell, and those at the same dot, that share no edge with this one. */
  readonly onward: Corner[];
  readonly facing: Corner[];
}

function startingAfter(edges: readonly number[], edge: number): number[] {
  const next = edges.indexOf(edge) + 1;
  return [...edges.slice(next), ...edges.slice(0, next)];
}

/** The corners of each cell, in the mesh's order. */
export const cornersByCell = oncePer((mesh: Mesh): readonly (readonly Corner[])[] => {
  const atDot = Array.from(mesh.dots.degrees, (): Corner[] => []);
  const byCell = Array.from(mesh.sideCounts, (count, cell) => {
    const sides = mesh.sidesOf(cell);
    return mesh.cornersOf(cell).map((dot, side): Corner => {
      const pair = [sides[side], sides[(side + 1) % count]];
      const rest = startingAfter(sides, pair[1]).slice(0, -2);
      const outer = startingAfter(mesh.dots.edgesAt(dot), pair[0]).slice(0, -2);
      const corner = {
        index: cell * mesh.stride + side,
        cell,
        dot,
        pair,
        rest,
        outer,
        onward: [],
        facing: [],
      };
      atDot[dot].push(corner);
      return corner;
    });
  });
  for (const corner of byCell.flat()) {
    const [first, second] = corner.pair;
    const isApart = ({ pair }: Corner): boolean => !pair.includes(first) && !pair.includes(second);
    corner.onward.push(...byCell[corner.cell].filter(isApart));
    corner.facing.push(...atDot[corner.dot].filter(isApart));
  }
  return byCell;
});
