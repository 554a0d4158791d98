import { distanceBetween, middleOf, turnAt, type Point, type Polygon } from '../polygons.ts';
import type { PeriodicTiling } from './periodic.ts';

/** A tiling as boards are cut from it. */
export interface Tiling {
  /** The mean area of a cell. */
  readonly area: number;
  /** The points about which a board may be cut, the most symmetric first. */
  readonly centres: readonly Point[];
  /** Every cell whose middle lies within so much of the origin, across and down. */
  readonly patch: (reach: Point) => Polygon[];
}

const ORIGIN: Point = { x: 0, y: 0 };

function isWithin(cell: Polygon, reach: Point): boolean {
  const { x, y } = middleOf(cell);
  return Math.abs(x) <= reach.x && Math.abs(y) <= reach.y;
}

function range(reach: number): number[] {
  const most = Math.ceil(reach) + 1;
  return Array.from({ length: 2 * most + 1 }, (_, index) => index - most);
}

export function repeated({ cells, shifts: [one, other] }: PeriodicTiling): Tiling {
  const shift = (first: number, second: number): Point => ({
    x: first * one.x + second * other.x,
    y: first * one.y + second * other.y,
  });
  const area = Math.abs(turnAt(ORIGIN, one, other));
  const repeatsTo = (reach: Point, along: Point): number =>
    (reach.x * Math.abs(along.y) + reach.y * Math.abs(along.x)) / area;
  return {
    area: area / cells.length,
    centres: [shift(0, 0), shift(0.5, 0.5), shift(0.5, 0), shift(0, 0.5), shift(1 / 3, 1 / 3)],
    patch: (reach) =>
      range(repeatsTo(reach, other)).flatMap((first) =>
        range(repeatsTo(reach, one)).flatMap((second) => {
          const by = shift(first, second);
          return cells
            .map((cell) => cell.map(({ x, y }) => ({ x: x + by.x, y: y + by.y })))
            .filter((cell) => isWithin(cell, reach));
        }),
      ),
  };
}

const ROOT_5 = Math.sqrt(5);

/** Five directions 72° apart, the first straight up. */
const STAR: readonly Point[] = [
  [1, 1],
  [1, (ROOT_5 - 1) / 4],
  [1, -(ROOT_5 + 1) / 4],
  [-1, -(ROOT_5 + 1) / 4],
  [-1, (ROOT_5 - 1) / 4],
].map(([side, up]) => ({ x: side * Math.sqrt(1 - up * up), y: -up }));

/** Equal offsets give five-fold symmetry, and offsets that add up to a whole number give Penrose's tiling. */
const OFFSET = 0.2;

/** The rhomb at the crossing of two lines, each given by its family and its number. */
function rhombAt(one: number, other: number, first: number, second: number): Polygon {
  const [u, v] = [STAR[one], STAR[other]];
  const [along, across] = [first - OFFSET, second - OFFSET];
  const divisor = turnAt(ORIGIN, u, v);
  const x = (along * v.y - across * u.y) / divisor;
  const y = (across * u.x - along * v.x) / divisor;
  const strips = STAR.map((direction) => Math.ceil(x * direction.x + y * direction.y + OFFSET));
  return [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ].map(([past, beyond]) =>
    strips
      .with(one, first + past)
      .with(other, second + beyond)
      .reduce(
        (sum, strip, family) => ({
          x: sum.x + strip * STAR[family].x,
          y: sum.y + strip * STAR[family].y,
        }),
        ORIGIN,
      ),
  );
}

/** By de Bruijn's method: five families of parallel lines, with a rhomb for each crossing. */
function penrosePatch(reach: Point): Polygon[] {
  // The rhombs lie two and a half times as far out as their crossings.
  const lines = range(distanceBetween(ORIGIN, reach) / 2.5);
  const rhombs: Polygon[] = [];
  for (let one = 0; one < STAR.length; one++)
    for (let other = one + 1; other < STAR.length; other++)
      for (const first of lines)
        for (const second of lines) rhombs.push(rhombAt(one, other, first, second));
  return rhombs.filter((rhomb) => isWithin(rhomb, reach));
}

export const PENROSE: Tiling = { area: 0.812, centres: [ORIGIN], patch: penrosePatch };
