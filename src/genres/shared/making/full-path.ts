import { NONE, type Lattice } from '../../../grid/graph.ts';
import type { Random } from '../../../core/random.ts';
import { coverByJoining } from '../../../engine/making/path-cover.ts';

const BACKBITES_PER_CELL = 12;

export function reverseBetween(path: number[], first: number, last: number): void {
  for (; first < last; first++, last--) {
    const cell = path[first];
    path[first] = path[last];
    path[last] = cell;
  }
}

/** One end of a path steps onto a neighbouring cell of the same path, which lets go of the piece between. */
export function backbite(lattice: Lattice, path: number[], random: Random): void {
  const choice = random.below(8);
  const atStart = choice < 4;
  const neighbour = lattice.neighbours[path[atStart ? 0 : path.length - 1] * 4 + (choice & 3)];
  if (neighbour === NONE) return;
  const index = path.indexOf(neighbour);
  if (atStart) reverseBetween(path, 0, index - 1);
  else reverseBetween(path, index + 1, path.length - 1);
}

/** A random path through every cell of a plain rectangle. */
export function randomFullPath(lattice: Lattice, random: Random): number[] {
  const { columns, vertexCount } = lattice;
  const path = Array.from({ length: vertexCount }, (_, index) => {
    const column = lattice.column(index);
    return lattice.row(index) % 2 === 0 ? index : index - column + columns - 1 - column;
  });
  for (let count = vertexCount * BACKBITES_PER_CELL; count > 0; count--)
    backbite(lattice, path, random);
  return path;
}

/** So many random paths that fill a lattice between them. On a shape that makes so few hard to find, there may be more. */
export function randomCover(lattice: Lattice, count: number, random: Random): number[][] {
  if (lattice.closedEdges.length > 0) return coverByJoining(lattice, count, random);
  const whole = randomFullPath(lattice, random);
  const cut = (index: number): number => Math.round((index * whole.length) / count);
  return Array.from({ length: count }, (_, index) => whole.slice(cut(index), cut(index + 1)));
}
