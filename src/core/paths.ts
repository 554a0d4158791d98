import { NONE, type Lattice } from './lattice.ts';
import { LINE, type Marks } from './marks.ts';

/** How many lines meet at each vertex. */
export function degreesOf({ vertexCount, from, to }: Lattice, marks: Marks): Uint8Array {
  const degrees = new Uint8Array(vertexCount);
  for (let edge = 0; edge < marks.length; edge++) {
    if (marks[edge] !== LINE) continue;
    degrees[from[edge]]++;
    degrees[to[edge]]++;
  }
  return degrees;
}

function firstLine({ edges }: Lattice, marks: Marks, vertex: number): number {
  for (let at = vertex * 4; at < vertex * 4 + 4; at++) {
    if (edges[at] !== NONE && marks[edges[at]] === LINE) return edges[at];
  }
  return NONE;
}

/** Follows lines from a vertex, using each up, until there is not exactly one way on. */
function takePath(lattice: Lattice, degrees: Uint8Array, unused: Marks, start: number): number[] {
  const path = [start];
  for (let vertex = start; ;) {
    const edge = firstLine(lattice, unused, vertex);
    if (edge === NONE) return path;
    unused[edge] = 0;
    vertex = lattice.otherEnd(edge, vertex);
    path.push(vertex);
    if (degrees[vertex] !== 2) return path;
  }
}

/** The vertices met by following the line that starts at `start`, itself included. */
export function pathFrom(lattice: Lattice, marks: Marks, start: number): number[] {
  return takePath(lattice, degreesOf(lattice, marks), marks.slice(), start);
}

/** Splits all lines into paths that stop at ends and branches. A loop repeats its first vertex. */
export function tracePaths(lattice: Lattice, marks: Marks): number[][] {
  const degrees = degreesOf(lattice, marks);
  const unused = marks.slice();
  const paths: number[][] = [];
  for (const loopsToo of [false, true]) {
    for (let vertex = 0; vertex < degrees.length; vertex++) {
      if (degrees[vertex] === 0 || (degrees[vertex] === 2 && !loopsToo)) continue;
      while (firstLine(lattice, unused, vertex) !== NONE)
        paths.push(takePath(lattice, degrees, unused, vertex));
    }
  }
  return paths;
}

export function isLoop(path: readonly number[]): boolean {
  return path.length > 1 && path[0] === path.at(-1);
}
