// Cuts what may be a number or a letter out of a cell. Which of the candidates is the real one,
// and not a disc, a ring or the inside of a 0, is left to the classifier.
import type { Sampler } from './grid.ts';
import { brightness, meanColour, type Colour } from './pixels.ts';

/** The size of what the classifier is shown. A glyph keeps its proportions, and fills the height. */
export const [GLYPH_WIDTH, GLYPH_HEIGHT] = [28, 18];

export interface Glyph {
  /** How much ink is at each point, from 0 to 1, row by row. */
  readonly ink: Float32Array;
  readonly isDark: boolean;
  /** How far its brightness is from its ground's. */
  readonly depth: number;
  /** Its box, in cells. The centre is measured from the cell's own. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A cell is sampled at this many points a side. */
const SIZE = 56;
const MIDDLE = (SIZE - 1) / 2;
const LEAST_CONTRAST = 22;
const [LEAST_HEIGHT, MOST_HEIGHT] = [0.15, 0.88];

const ALL = Array.from({ length: SIZE * SIZE }, (_, point) => point);
const CENTRAL = ALL.filter(
  (point) => Math.hypot((point % SIZE) - MIDDLE, Math.floor(point / SIZE) - MIDDLE) < SIZE * 0.23,
);

/** 1 for the points that are not at a cell's sides. */
const INSIDE = Uint8Array.from(ALL, (point) =>
  Number([point % SIZE, Math.floor(point / SIZE)].every((each) => each >= 2 && each < SIZE - 2)),
);
const NEIGHBOURS = [-1, 1, -SIZE, SIZE];

/** Points of ink that touch each other. */
interface Blob {
  readonly points: readonly number[];
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

function blobOf(points: readonly number[]): Blob {
  let [left, top, right, bottom] = [SIZE, SIZE, 0, 0];
  for (const point of points) {
    const x = point % SIZE;
    const y = Math.floor(point / SIZE);
    left = Math.min(left, x);
    right = Math.max(right, x + 1);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y + 1);
  }
  return { points, left, top, right, bottom };
}

/** Each point's colour, averaged where the cell has more pixels than points. */
function coloursAt(
  sample: Sampler,
  column: number,
  row: number,
  pitch: number,
  points: readonly number[],
): Colour[] {
  const count = Math.min(3, Math.ceil(pitch / SIZE / 1.15));
  const parts = Array.from({ length: count * count }, (_, index) => ({
    dx: ((index % count) + 0.5) / count,
    dy: (Math.floor(index / count) + 0.5) / count,
  }));
  return points.map((point) =>
    meanColour(
      parts.map(({ dx, dy }) =>
        sample(column + ((point % SIZE) + dx) / SIZE, row + (Math.floor(point / SIZE) + dy) / SIZE),
      ),
    ),
  );
}

/** Ink and ground are told apart by brightness, unless one channel shows them far better. */
const MEASURES: readonly ((colour: Colour) => number)[] = [
  brightness,
  ...[0, 1, 2].map((channel) => (colour: Colour) => colour[channel] * 0.4),
];

/** The cell's shades, from 0 for the darkest near its centre to 1 for the lightest. A flat centre gives nothing. */
function shadesOf(
  sample: Sampler,
  column: number,
  row: number,
  pitch: number,
): { shades: Float32Array; depth: number } | undefined {
  const central = coloursAt(sample, column, row, pitch, CENTRAL);
  const [{ measure, darkest, range }] = MEASURES.map((each) => {
    const values = central.map(each);
    const least = Math.min(...values);
    return { measure: each, darkest: least, range: Math.max(...values) - least };
  }).toSorted((first, second) => second.range - first.range);
  if (range < LEAST_CONTRAST) return undefined;
  const shades = Float32Array.from(
    coloursAt(sample, column, row, pitch, ALL),
    (colour) => (measure(colour) - darkest) / range,
  );
  return { shades, depth: range };
}

/** The blobs that come near the centre and keep off the cell's sides. */
function blobsIn(ink: Float32Array, threshold: number): Blob[] {
  const isFree = INSIDE.map((isInside, point) => Number(isInside && ink[point] > threshold));
  const blobs: Blob[] = [];
  for (let start = isFree.indexOf(1); start >= 0; start = isFree.indexOf(1, start)) {
    const points = [start];
    isFree[start] = 0;
    let touchesSide = false;
    for (const point of points)
      for (const step of NEIGHBOURS) {
        const next = point + step;
        touchesSide ||= !INSIDE[next] && ink[next] > threshold;
        if (isFree[next]) points.push(next);
        isFree[next] = 0;
      }
    const blob = blobOf(points);
    const isNear =
      Math.max(blob.left - MIDDLE, MIDDLE - blob.right) < SIZE * 0.26 &&
      Math.max(blob.top - MIDDLE, MIDDLE - blob.bottom) < SIZE * 0.14;
    if (!touchesSide && isNear && points.length > 8) blobs.push(blob);
  }
  return blobs;
}

function encloses(outer: Blob, inner: Blob): boolean {
  return (
    outer.left < inner.left &&
    outer.top < inner.top &&
    outer.right > inner.right &&
    outer.bottom > inner.bottom
  );
}

/** The blobs' ink with its soft edges, scaled into the classifier's frame. */
function framed(ink: Float32Array, { points, left, top, right, bottom }: Blob): Float32Array {
  const kept = new Float32Array(ink.length);
  const peak = Math.min(
    1,
    points.reduce((most, point) => Math.max(most, ink[point]), 0),
  );
  for (const step of [0, ...NEIGHBOURS])
    for (const point of points)
      kept[point + step] = Math.min(1, Math.max(0, (ink[point + step] / peak - 0.2) / 0.8));
  const down = (bottom - top) / (GLYPH_HEIGHT - 2);
  const across = Math.max(down, (right - left) / (GLYPH_WIDTH - 2));
  const valueAt = (x: number, y: number): number => {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    if (Math.min(column, row) < 0 || Math.max(column, row) >= SIZE - 1) return 0;
    const [at, dx, dy] = [row * SIZE + column, x - column, y - row];
    return (
      (kept[at] * (1 - dx) + kept[at + 1] * dx) * (1 - dy) +
      (kept[at + SIZE] * (1 - dx) + kept[at + SIZE + 1] * dx) * dy
    );
  };
  return new Float32Array(GLYPH_WIDTH * GLYPH_HEIGHT).map((_, point) => {
    const x = (left + right - 1) / 2 + ((point % GLYPH_WIDTH) - (GLYPH_WIDTH - 1) / 2) * across;
    const y =
      (top + bottom - 1) / 2 + (Math.floor(point / GLYPH_WIDTH) - (GLYPH_HEIGHT - 1) / 2) * down;
    const [dx, dy] = [across / 4, down / 4];
    return (
      (valueAt(x - dx, y - dy) +
        valueAt(x + dx, y - dy) +
        valueAt(x - dx, y + dy) +
        valueAt(x + dx, y + dy)) /
      4
    );
  });
}

/** The first suits most. A number that nearly touches its ring needs a higher one, and a thin stroke a lower. */
const THRESHOLDS = [0.42, 0.66, 0.26];

export function glyphsIn(sample: Sampler, column: number, row: number, pitch: number): Glyph[] {
  const found = shadesOf(sample, column, row, pitch);
  if (!found) return [];
  const { shades, depth } = found;
  return [true, false].flatMap((isDark) => {
    const ink = isDark ? shades.map((shade) => 1 - shade) : shades;
    const wholes = THRESHOLDS.flatMap((threshold) => {
      const blobs = blobsIn(ink, threshold);
      const inner = blobs.filter((blob) => blobs.some((other) => encloses(other, blob)));
      return [blobs, inner]
        .filter(({ length }) => length > 0)
        .map((parts) => blobOf(parts.flatMap(({ points }) => points)));
    });
    const isSame = (first: Blob, second: Blob): boolean =>
      (['left', 'top', 'right', 'bottom'] as const).every(
        (side) => Math.abs(first[side] - second[side]) <= 3,
      );
    return wholes
      .filter((whole, index) => wholes.findIndex((other) => isSame(whole, other)) === index)
      .filter(
        ({ top, bottom }) =>
          bottom - top >= SIZE * LEAST_HEIGHT && bottom - top <= SIZE * MOST_HEIGHT,
      )
      .map((whole) => ({
        ink: framed(ink, whole),
        isDark,
        depth,
        x: (whole.left + whole.right) / 2 / SIZE - 0.5,
        y: (whole.top + whole.bottom) / 2 / SIZE - 0.5,
        width: (whole.right - whole.left) / SIZE,
        height: (whole.bottom - whole.top) / SIZE,
      }));
  });
}
