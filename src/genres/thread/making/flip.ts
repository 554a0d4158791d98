import type { Random } from '../../../core/random.ts';
import { oncePer } from '../../../grid/caches.ts';
import { NONE, type Graph } from '../../../grid/graph.ts';
import type { SquareGrid } from '../../../grid/square.ts';
import { reverseBetween } from '../../shared/making/full-path.ts';

/** Where the path also steps along the far side of the 2×2 block beside one of its steps. */
function parallelStep(
  graph: SquareGrid,
  path: readonly number[],
  index: number,
  turn: number,
): [number, number] | undefined {
  const side = (graph.directionTo(path[index], path[index + 1]) + turn) & 3;
  const beside = graph.neighbours[path[index] * 4 + side];
  const besideNext = graph.neighbours[path[index + 1] * 4 + side];
  if (beside === NONE || besideNext === NONE) return undefined;
  const one = path.indexOf(beside);
  const other = path.indexOf(besideNext);
  return Math.abs(one - other) === 1 ? [one, other] : undefined;
}

/** For each cell, its place in the ring that is in hand, counted from 1. One place longer, and read one on, for NONE. */
const placesOf = oncePer(({ vertexCount }: Graph) => new Int32Array(vertexCount + 1));

/** Splices the ring of cells between two places of a path into another of its steps. Returns the path itself if none lies beside it. */
function withRingMoved(
  graph: SquareGrid,
  path: readonly number[],
  low: number,
  high: number,
  random: Random,
): readonly number[] {
  const { neighbours } = graph;
  const rest = path.slice();
  const ring = rest.splice(low + 1, high - low - 1);
  const places = placesOf(graph).fill(0);
  for (let index = 0; index < ring.length; index++) places[ring[index] + 1] = index + 1;
  const steps = rest.length - 1;
  const start = random.below(steps);
  for (let offset = 0; offset < steps; offset++) {
    const at = (start + offset) % steps;
    for (let side = 0; side < 4 && at !== low; side++) {
      const entry = places[neighbours[rest[at] * 4 + side] + 1] - 1;
      const exit = entry < 0 ? entry : places[neighbours[rest[at + 1] * 4 + side] + 1] - 1;
      if (exit < 0) continue;
      const isForward = (exit + 1) % ring.length === entry;
      if (!isForward && (entry + 1) % ring.length !== exit) continue;
      const turn = isForward ? 1 : ring.length - 1;
      const moved = rest.slice(0, at + 1);
      for (let index = 0; index < ring.length; index++)
        moved.push(ring[(entry + turn * index) % ring.length]);
      for (let index = at + 1; index < rest.length; index++) moved.push(rest[index]);
      return moved;
    }
  }
  return path;
}

/** Turns two parallel steps of a 2×2 block the other way, and splices the ring that comes loose back in elsewhere. */
export function flip(
  graph: SquareGrid,
  path: readonly number[],
  index: number,
  random: Random,
): readonly number[] {
  const step =
    index + 1 < path.length ? parallelStep(graph, path, index, random.pick([1, 3])) : undefined;
  if (!step) return path;
  const low = Math.min(index, ...step);
  const high = Math.max(index + 1, ...step);
  if (step[0] < step[1]) {
    const flipped = path.slice();
    reverseBetween(flipped, low + 1, high - 1);
    return flipped;
  }
  return withRingMoved(graph, path, low, high, random);
}
