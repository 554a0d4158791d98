import type { Lattice } from './lattice.ts';
import { LINE, linesAt, type Marks } from './marks.ts';

/** Follows lines from a vertex, using each up, until there is not exactly one way on. */
function takePath(lattice: Lattice, marks: Marks, unused: Marks, start: number): number[] {
  const path = [start];
  for (let vertex = start; ;) {
    const [edge] = linesAt(lattice, unused, vertex);
    if (edge === undefined) return path;
    unused[edge] = 0;
    vertex = lattice.otherEnd(edge, vertex);
    path.push(vertex);
    if (linesAt(lattice, marks, vertex).length !== 2) return path;
  }
}

/** The vertices met by following the line that starts at `start`, itself included. */
export function pathFrom(lattice: Lattice, marks: Marks, start: number): number[] {
  return takePath(lattice, marks, marks.slice(), start);
}

/** Splits all lines into paths that stop at ends and branches. A loop repeats its first vertex. */
export function tracePaths(lattice: Lattice, marks: Marks): number[][] {
  const unused = marks.slice();
  const paths: number[][] = [];
  for (const loopsToo of [false, true]) {
    for (let edge = 0; edge < lattice.edgeCount; edge++) {
      for (const vertex of [lattice.from[edge], lattice.to[edge]]) {
        if (unused[edge] !== LINE) continue;
        if (!loopsToo && linesAt(lattice, marks, vertex).length === 2) continue;
        while (linesAt(lattice, unused, vertex).length > 0) {
          paths.push(takePath(lattice, marks, unused, vertex));
        }
      }
    }
  }
  return paths;
}

export function isLoop(path: readonly number[]): boolean {
  return path.length > 1 && path[0] === path.at(-1);
}
