import type { Random } from '../../../core/random.ts';
import { neighboursOf } from '../../../grid/bearings.ts';
import { oncePer } from '../../../grid/caches.ts';
import { NONE, type Graph } from '../../../grid/graph.ts';
import { SquareGrid } from '../../../grid/square.ts';
import { reverseBetween } from '../../shared/making/full-path.ts';

/** The two cells that make a ring of four with a step, on a side chosen at random. Either may be NONE. */
function besideStep(graph: Graph, from: number, to: number, random: Random): [number, number] {
  const { neighbours, stride } = graph;
  if (graph instanceof SquareGrid) {
    const side = (graph.directionTo(from, to) + random.pick([1, 3])) & 3;
    return [neighbours[from * 4 + side], neighbours[to * 4 + side]];
  }
  const rings = ringsOf(graph)[neighbours.indexOf(to, from * stride)];
  return rings.length > 0 ? random.pick(rings) : [NONE, NONE];
}

/** Indexed like the graph's `edges`. */
const ringsOf = oncePer((graph: Graph) =>
  Array.from(graph.neighbours, (to, at) => {
    const from = Math.floor(at / graph.stride);
    return (to === NONE ? [] : neighboursOf(graph, from)).flatMap((one) =>
      neighboursOf(graph, to)
        .filter((other) => one !== to && other !== from && graph.edgeBetween(one, other) !== NONE)
        .map((other): [number, number] => [one, other]),
    );
  }),
);

/** Where the path also steps along the far side of a ring of four beside one of its steps. */
function parallelStep(
  graph: Graph,
  path: readonly number[],
  index: number,
  random: Random,
): [number, number] | undefined {
  const [beside, besideNext] = besideStep(graph, path[index], path[index + 1], random);
  if (beside === NONE || besideNext === NONE) return undefined;
  const one = path.indexOf(beside);
  const other = path.indexOf(besideNext);
  return Math.abs(one - other) === 1 ? [one, other] : undefined;
}

/** For each cell, its place in the ring that is in hand, counted from 1. One place longer, and read one on, for NONE. */
const placesOf = oncePer(({ vertexCount }: Graph) => new Int32Array(vertexCount + 1));

/** Splices the ring of cells between two places of a path into another of its steps. Returns the path itself if none lies beside it. */
function withRingMoved(
  graph: Graph,
  path: readonly number[],
  low: number,
  high: number,
  random: Random,
): readonly number[] {
  const { neighbours, stride } = graph;
  const ring = path.slice(low + 1, high);
  const places = placesOf(graph).fill(0);
  for (let index = 0; index < ring.length; index++) places[ring[index] + 1] = index + 1;
  const endsBeside = (exit: number, cell: number): boolean =>
    graph.edgeBetween(ring[exit % ring.length], cell) !== NONE;
  const steps = path.length - ring.length - 1;
  const start = random.below(steps);
  for (
    let offset = 0, step = start;
    offset < steps;
    offset++, step = step + 1 < steps ? step + 1 : 0
  ) {
    if (step === low) continue;
    const at = step < low ? step : step + ring.length;
    for (let slot = path[at] * stride, end = slot + stride; slot < end; slot++) {
      const entry = places[neighbours[slot] + 1] - 1;
      if (entry < 0) continue;
      const isForward = endsBeside(entry + ring.length - 1, path[at + 1]);
      if (!isForward && !endsBeside(entry + 1, path[at + 1])) continue;
      const turn = isForward ? 1 : ring.length - 1;
      const moved = path.slice();
      // The cells between the ring's old place and its new one close up.
      let to = step < low ? high - 1 : low + 1;
      if (step < low) for (let from = low; from > at;) moved[to--] = path[from--];
      else for (let from = high; from <= at;) moved[to++] = path[from++];
      for (let index = 0; index < ring.length; index++)
        moved[step + 1 + index] = ring[(entry + turn * index) % ring.length];
      return moved;
    }
  }
  return path;
}

/**
 * Turns two parallel steps of a ring of four the other way, and splices the ring that comes loose back in elsewhere.
 * At a sharp turn, one cell comes loose by itself.
 */
export function flip(
  graph: Graph,
  path: readonly number[],
  index: number,
  random: Random,
): readonly number[] {
  const isSharp =
    graph.stride > 4 &&
    index + 2 < path.length &&
    graph.edgeBetween(path[index], path[index + 2]) !== NONE;
  if (isSharp && random.chance(0.5)) return withRingMoved(graph, path, index, index + 2, random);
  const step = index + 1 < path.length ? parallelStep(graph, path, index, random) : undefined;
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
