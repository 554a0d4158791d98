import { areaOf, boundsOf, PointIndex, type Point, type Polygon } from './polygons.ts';

export const MOST_CELLS = 10_000;
/** Of one cell, and also the most cells that may meet at a dot. */
export const MOST_SIDES = 100;

/** A board of any shape, as its JSON gives it. */
export interface Layout {
  /** At any scale, with y downwards. */
  readonly dots: readonly (readonly [x: number, y: number])[];
  /** Each lists its dots in order around it, either way round. */
  readonly cells: readonly (readonly number[])[];
  readonly tiling?: string;
  /** Names the piece of the tiling, where that is enough to make these dots and cells again. */
  readonly outline?: string;
}

export function dotPointsOf({ dots }: Layout): Point[] {
  return dots.map(([x, y]) => ({ x, y }));
}

/** Boards share a layout, so none that a caller holds may be the same object. */
export function copyOf({ tiling, outline, dots, cells }: Layout): Layout {
  return {
    ...(tiling && { tiling }),
    ...(outline && { outline }),
    dots: dots.map(([x, y]) => [x, y]),
    cells: cells.map((cell) => [...cell]),
  };
}

function areSame(lists: Layout['cells'], others: Layout['cells']): boolean {
  if (lists.length !== others.length) return false;
  for (let index = 0; index < lists.length; index++) {
    const [list, other] = [lists[index], others[index]];
    if (list.length !== other.length) return false;
    for (let at = 0; at < list.length; at++) if (list[at] !== other[at]) return false;
  }
  return true;
}

export function isSameLayout(one: Layout, other: Layout): boolean {
  return (
    one === other ||
    (one.tiling === other.tiling &&
      one.outline === other.outline &&
      areSame(one.dots, other.dots) &&
      areSame(one.cells, other.cells))
  );
}

export function clockwiseCells(layout: Layout): (readonly number[])[] {
  const points = dotPointsOf(layout);
  return layout.cells.map((cell) =>
    areaOf(cell.map((dot) => points[dot])) > 0 ? cell : cell.toReversed(),
  );
}

const DECIMALS = 1000;

/** The polygons of a tiling have sides of about 1, and their corners meet far more closely than this. */
export const TOLERANCE = 0.01;

/** Gives the corners that meet one number. Dots are numbered as they first occur. */
export function joinCorners(polygons: readonly Polygon[]): { points: Point[]; cells: number[][] } {
  const index = new PointIndex(TOLERANCE);
  const cells = polygons.map((polygon) =>
    polygon.map((corner) => index.find(corner) ?? index.add(corner)),
  );
  return { points: index.points, cells };
}

/** The cells keep their order. The dots are rounded, and numbered as one reads. */
export function layoutOf(polygons: readonly Polygon[]): Layout {
  const { points, cells } = joinCorners(polygons);
  const corner = boundsOf(points);
  const rounded = (length: number): number => Math.round(length * DECIMALS) / DECIMALS;
  const dots = points.map(({ x, y }) => [rounded(x - corner.x), rounded(y - corner.y)] as const);
  const order = [...dots.keys()].toSorted(
    (one, other) => dots[one][1] - dots[other][1] || dots[one][0] - dots[other][0],
  );
  const numbers = new Int32Array(order.length);
  order.forEach((dot, number) => (numbers[dot] = number));
  return {
    dots: order.map((dot) => dots[dot]),
    cells: cells.map((cell) => cell.map((dot) => numbers[dot])),
  };
}
