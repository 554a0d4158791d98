// Whatever a board looks like, its cells have corners that stand out both across and down:
// lines that cross, dots, the gaps between tiles, or the meeting of a chessboard's squares.
import type { Point } from '../../grid/polygons.ts';
import type { Pixels } from './pixels.ts';

/** A place that may be a cell's corner. */
export interface Corner extends Point {
  /** In levels of grey. It is negative for a light mark on a dark ground. */
  readonly strength: number;
}

/** How far the filters look to each side. A thicker mark is found in a smaller copy of the picture. */
const ACROSS = 2;
const ALONG = 3;
const MARGIN = ALONG + ACROSS;
const FAINTEST = 2.5;
/** Sums are of three channels and of the pixels along a line. */
const PER_LEVEL = 3 * (2 * ALONG + 1);

/** Red, green and blue added up, with the border repeated so that a corner at the very edge is found too. */
function greyOf({ data, width, height }: Pixels): Int16Array {
  const grey = new Int16Array((width + 2 * MARGIN) * (height + 2 * MARGIN));
  for (let y = -MARGIN, to = 0; y < height + MARGIN; y++) {
    const row = Math.min(Math.max(y, 0), height - 1) * width;
    for (let x = -MARGIN; x < width + MARGIN; x++) {
      const at = (row + Math.min(Math.max(x, 0), width - 1)) * 4;
      grey[to++] = data[at] + data[at + 1] + data[at + 2];
    }
  }
  return grey;
}

function sumsAlong(grey: Int16Array, step: number): Int16Array {
  const sums = new Int16Array(grey.length);
  const reach = ALONG * step;
  for (let at = reach; at < reach + step; at++)
    for (let from = at - reach; from <= at + reach; from += step) sums[at] += grey[from];
  for (let at = reach + step; at < grey.length - reach; at++)
    sums[at] = sums[at - step] + grey[at + reach] - grey[at - reach - step];
  return sums;
}

/** The one nearest to zero if all four have the same sign, and otherwise zero. */
function agreed(first: number, second: number, third: number, fourth: number): number {
  return first > 0
    ? Math.max(0, Math.min(first, second, third, fourth))
    : Math.min(0, Math.max(first, second, third, fourth));
}

/** Lines that cross, dots and the gaps between tiles all differ from what lies on each of their four sides. */
function crossings(grey: Int16Array, stride: number): Int16Array {
  const [upright, level] = [sumsAlong(grey, stride), sumsAlong(grey, 1)];
  const response = new Int16Array(grey.length);
  const below = ACROSS * stride;
  for (let at = MARGIN * stride; at < grey.length - MARGIN * stride; at++) {
    const left = upright[at - ACROSS] - upright[at];
    if (Math.abs(left) < PER_LEVEL) continue;
    response[at] = agreed(
      left,
      upright[at + ACROSS] - upright[at],
      level[at - below] - level[at],
      level[at + below] - level[at],
    );
  }
  return response;
}

/** Where a chessboard's squares meet, each differs from the two beside it. */
function saddles(grey: Int16Array, stride: number): Int16Array {
  const response = new Int16Array(grey.length);
  for (let at = MARGIN * stride; at < grey.length - MARGIN * stride; at++) {
    const [above, below] = [at - stride, at + stride];
    const [first, second, third, fourth] = [
      grey[above - 1],
      grey[above + 1],
      grey[below - 1],
      grey[below + 1],
    ];
    // Single pixels are noisier than a crossing's sums, so they count for less.
    response[at] =
      3 * Math.abs(agreed(first - second, first - third, fourth - second, fourth - third));
  }
  return response;
}

/** The centre of the peak at a pixel, or nothing if a neighbour is stronger. */
function peakAt(response: Int16Array, stride: number, at: number): Point | undefined {
  const sign = Math.sign(response[at]);
  const peak = response[at] * sign;
  let [total, x, y] = [0, 0, 0];
  for (let dy = -ALONG; dy <= ALONG; dy++)
    for (let dx = -ALONG; dx <= ALONG; dx++) {
      const other = at + dy * stride + dx;
      const value = response[other] * sign;
      if (value > peak || (value === peak && other < at)) return undefined;
      const weight = Math.max(0, value - peak / 3);
      total += weight;
      x += weight * dx;
      y += weight * dy;
    }
  return { x: x / total, y: y / total };
}

/**
 * A list for each kind of corner, as one board has only one kind. A chessboard shows as well in a
 * smaller copy, which is quicker to search.
 */
export function findCorners(pixels: Pixels, withChessboards: boolean): Corner[][] {
  const stride = pixels.width + 2 * MARGIN;
  const grey = greyOf(pixels);
  return (withChessboards ? [crossings, saddles] : [crossings]).map((filter) => {
    const response = filter(grey, stride);
    const corners: Corner[] = [];
    for (let y = 0; y < pixels.height; y++)
      for (let x = 0, at = (y + MARGIN) * stride + MARGIN; x < pixels.width; x++, at++) {
        if (Math.abs(response[at]) < FAINTEST * PER_LEVEL) continue;
        const peak = peakAt(response, stride, at);
        if (peak)
          corners.push({ x: x + peak.x, y: y + peak.y, strength: response[at] / PER_LEVEL });
      }
    return corners;
  });
}
