import { BLANK, type Board } from '../../core/board.ts';
import { NONE, type Lattice } from '../../core/lattice.ts';
import type { Random } from '../../core/random.ts';
import { backbite } from '../shared/full-path.ts';

/** A Thread in the making. Numbers are fixed to cells and take their values from the path. */
export interface Arrangement {
  readonly path: readonly number[];
  /** The numbered cells other than the path's two ends. */
  readonly stops: readonly number[];
  readonly walls: readonly number[];
}

/** Writes an arrangement onto a board, whose clues it overwrites. */
export function layOut(board: Board, { path, stops, walls }: Arrangement): Board {
  const { clues } = board;
  clues.fill(BLANK);
  for (const cell of [path[0], ...stops, path[path.length - 1]]) clues[cell] = 0;
  let number = 0;
  for (const cell of path) if (clues[cell] === 0) clues[cell] = ++number;
  return { ...board, walls };
}

export function isSound(lattice: Lattice, { path, stops, walls }: Arrangement): boolean {
  const isOwnCell = (cell: number, index: number): boolean =>
    stops.indexOf(cell) === index && cell !== path[0] && cell !== path[path.length - 1];
  const isOffPath = (wall: number, index: number): boolean => {
    const at = path.indexOf(lattice.from[wall]);
    return (
      walls.indexOf(wall) === index &&
      path.at(at + 1) !== lattice.to[wall] &&
      (at === 0 || path[at - 1] !== lattice.to[wall])
    );
  };
  return stops.every(isOwnCell) && walls.every(isOffPath);
}

/** Where the path also steps along the far side of the 2×2 block beside one of its steps. */
function parallelStep(
  lattice: Lattice,
  path: readonly number[],
  index: number,
  turn: number,
): [number, number] | undefined {
  const side = (lattice.directionTo(path[index], path[index + 1]) + turn) & 3;
  const beside = lattice.neighbours[path[index] * 4 + side];
  if (beside === NONE) return undefined;
  const one = path.indexOf(beside);
  const other = path.indexOf(lattice.neighbours[path[index + 1] * 4 + side]);
  return Math.abs(one - other) === 1 ? [one, other] : undefined;
}

/** Turns two parallel steps of a 2×2 block the other way, and splices the ring that comes loose back in elsewhere. */
function flip(
  lattice: Lattice,
  path: readonly number[],
  index: number,
  random: Random,
): readonly number[] {
  const step =
    index + 1 < path.length ? parallelStep(lattice, path, index, random.pick([1, 3])) : undefined;
  if (!step) return path;
  const low = Math.min(index, ...step);
  const high = Math.max(index + 1, ...step);
  const between = path.slice(low + 1, high);
  if (step[0] < step[1])
    return [...path.slice(0, low + 1), ...between.toReversed(), ...path.slice(high)];

  const rest = [...path.slice(0, low + 1), ...path.slice(high)];
  const start = random.below(rest.length - 1);
  for (let offset = 0; offset < rest.length - 1; offset++) {
    const at = (start + offset) % (rest.length - 1);
    const direction = lattice.directionTo(rest[at], rest[at + 1]);
    for (const side of at === low ? [] : [(direction + 1) & 3, (direction + 3) & 3]) {
      const entry = between.indexOf(lattice.neighbours[rest[at] * 4 + side]);
      const exit = lattice.neighbours[rest[at + 1] * 4 + side];
      if (entry < 0) continue;
      const ring = [...between.slice(entry), ...between.slice(0, entry)];
      const spliced = ring[1] === exit ? [ring[0], ...ring.slice(1).toReversed()] : ring;
      if (spliced.at(-1) === exit) return rest.toSpliced(at + 1, 0, ...spliced);
    }
  }
  return path;
}

function cellNear(lattice: Lattice, cell: number, random: Random): number {
  for (let steps = random.below(4); steps > 0; steps--) {
    const next = lattice.neighbours[cell * 4 + random.below(4)];
    if (next !== NONE) cell = next;
  }
  return cell;
}

function nearestStop(lattice: Lattice, stops: readonly number[], cell: number): number {
  const distances = stops.map((stop) => lattice.distance(stop, cell));
  return distances.indexOf(Math.min(...distances));
}

/** The share of each kind of change. The rest move a number, which mends a weak step most often. */
const BACKBITES = 0.05;
const FLIPS = 0.2;
const WALL_MOVES = 0.17;

/** Changes the path, a number or a wall, near the given cell. The result may be unsound, or the arrangement itself. */
export function vary(
  lattice: Lattice,
  arrangement: Arrangement,
  around: number,
  random: Random,
): Arrangement {
  const { path, stops, walls } = arrangement;
  const cell = cellNear(lattice, around, random);
  const choice = random.fraction();
  if (choice < BACKBITES) {
    const bitten = [...path];
    backbite(lattice, bitten, random);
    return { ...arrangement, path: bitten };
  }
  if (choice < BACKBITES + FLIPS) {
    const flipped = flip(lattice, path, path.indexOf(cell), random);
    return flipped === path ? arrangement : { ...arrangement, path: flipped };
  }
  if (choice < BACKBITES + FLIPS + WALL_MOVES && walls.length > 0) {
    return {
      ...arrangement,
      walls: walls.with(random.below(walls.length), random.pick(lattice.edgesAt(cell))),
    };
  }
  const moved = random.chance(0.5) ? nearestStop(lattice, stops, cell) : random.below(stops.length);
  return { ...arrangement, stops: stops.with(moved, cell) };
}
