/** With y downwards. On a board, it is measured from the top left corner, in the sides of a square cell. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Polygon = readonly Point[];

export function distanceBetween(one: Point, other: Point): number {
  const [across, down] = [other.x - one.x, other.y - one.y];
  return Math.sqrt(across * across + down * down);
}

export function pointBetween(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Positive if the way from the first point to the third turns clockwise at the second. */
export function turnAt(first: Point, second: Point, third: Point): number {
  return (second.x - first.x) * (third.y - first.y) - (second.y - first.y) * (third.x - first.x);
}

export function distanceToSegment(point: Point, from: Point, to: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const along =
    ((point.x - from.x) * across + (point.y - from.y) * down) / (across * across + down * down);
  const share = Math.min(Math.max(along, 0), 1);
  return distanceBetween(point, { x: from.x + share * across, y: from.y + share * down });
}

/** Positive if the corners run clockwise. */
export function areaOf(polygon: Polygon): number {
  let twice = 0;
  for (let corner = 2; corner < polygon.length; corner++)
    twice += turnAt(polygon[0], polygon[corner - 1], polygon[corner]);
  return twice / 2;
}

/** The mean of some points. */
export function middleOf(points: readonly Point[]): Point {
  let [x, y] = [0, 0];
  for (const point of points) {
    x += point.x;
    y += point.y;
  }
  return { x: x / points.length, y: y / points.length };
}

/** The smallest box that holds some points, with its top left corner. */
export function boundsOf(points: readonly Point[]): Point & Size {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Numbers points as they are added, and finds the one that lies within a tolerance of another point. */
export class PointIndex {
  readonly points: Point[] = [];
  private readonly tolerance: number;
  private readonly buckets = new Map<number, number[]>();

  constructor(tolerance: number) {
    this.tolerance = tolerance;
  }

  find(point: Point): number | undefined {
    return this.buckets
      .get(this.bucketOf(point.x, point.y))
      ?.find((index) => distanceBetween(this.points[index], point) <= this.tolerance);
  }

  add(point: Point): number {
    const { tolerance, buckets } = this;
    const index = this.points.push(point) - 1;
    for (const across of [-tolerance, tolerance])
      for (const down of [-tolerance, tolerance]) {
        const key = this.bucketOf(point.x + across, point.y + down);
        const bucket = buckets.get(key);
        if (!bucket) buckets.set(key, [index]);
        else if (bucket.at(-1) !== index) bucket.push(index);
      }
    return index;
  }

  private bucketOf(x: number, y: number): number {
    const side = 10 * this.tolerance;
    return Math.round(y / side) * 0x8000 + Math.round(x / side);
  }
}

/** A ray from a point inside crosses an odd number of sides. */
export function encloses(polygon: Polygon, { x, y }: Point): boolean {
  const crossed = polygon.filter((from, corner) => {
    const to = polygon[(corner + 1) % polygon.length];
    return (
      from.y > y !== to.y > y && x < from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x)
    );
  });
  return crossed.length % 2 === 1;
}

/** The pieces that lie inside a polygon, of lines that rise to the right and cross the top so far apart. */
export function diagonalsIn(polygon: Polygon, spacing: number): Point[][] {
  const sums = polygon.map(({ x, y }) => x + y);
  const [least, most] = [
    sums.reduce((one, other) => Math.min(one, other)),
    sums.reduce((one, other) => Math.max(one, other)),
  ];
  const pieces: Point[][] = [];
  for (let sum = least + spacing / 2; sum < most; sum += spacing) {
    const crossings = polygon
      .flatMap((from, at) => {
        const next = (at + 1) % polygon.length;
        return sums[at] < sum === sums[next] < sum
          ? []
          : pointBetween(from, polygon[next], (sum - sums[at]) / (sums[next] - sums[at]));
      })
      .toSorted((one, other) => one.x - other.x);
    for (let at = 0; at < crossings.length; at += 2) pieces.push(crossings.slice(at, at + 2));
  }
  return pieces;
}
