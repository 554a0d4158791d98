import { NONE } from '../graph.ts';
import { joinCorners, TOLERANCE } from '../layout.ts';
import {
  areaOf,
  boundsOf,
  distanceBetween,
  middleOf,
  PointIndex,
  type Point,
  type Polygon,
  type Size,
} from '../polygons.ts';
import type { Tiling } from './patches.ts';

/** How far out a point lies, as the size of the outline through it. The point is folded into the first quarter. */
type Outline = (x: number, y: number, size: Size) => number;

const SLOPE = 1 / Math.sqrt(3);

/** Boxes with square, cut and round corners, an ellipse, and hexagons that point across and down. */
const OUTLINES: readonly Outline[] = [
  (x, y, { width, height }) => Math.max(x / width, y / height),
  (x, y, { width, height }) => Math.max(x / width, y / height, (x / width + y / height) / 1.5),
  (x, y, { width, height }) => {
    const [across, down] = [(x * x) / (width * width), (y * y) / (height * height)];
    return Math.sqrt(Math.sqrt(across * across + down * down));
  },
  (x, y, { width, height }) => distanceBetween({ x: x / width, y: 0 }, { x: 0, y: y / height }),
  (x, y, { width, height }) =>
    Math.max(y / height, (x + y * SLOPE) / (width + height * (2 * SLOPE - 1))),
  (x, y, { width, height }) =>
    Math.max(x / width, (y + x * SLOPE) / (height + width * (2 * SLOPE - 1))),
];

/** Cells that lie this nearly as far out as each other come in together, which keeps the symmetry. */
const SAME_RING = 1e-6;

/** So many rings are tried on either side of the right number of cells. */
const RINGS_TRIED = 5;

/** What a board is marked down for, beside the length of its border. */
const COST_OF_COUNT = 0.8;
const COST_OF_PROPORTIONS = 0.6;
const COST_OF_ASYMMETRY = 0.13;

/** A half turn, a mirror, a quarter turn and a sixth of a turn, as matrices. */
const SYMMETRIES = [
  [-1, 0, 0, -1],
  [-1, 0, 0, 1],
  [0, -1, 1, 0],
  [0.5, -1.5 * SLOPE, 1.5 * SLOPE, 0.5],
];

/** A patch of a tiling, with what is needed to judge many pieces of it. */
class Patch {
  readonly cells: readonly Polygon[];
  readonly middles = new PointIndex(TOLERANCE);
  private readonly corners: readonly (readonly number[])[];
  /** For each side of each cell, the cell across it. */
  private readonly neighbours: readonly (readonly number[])[];

  constructor(cells: readonly Polygon[]) {
    const { points, cells: corners } = joinCorners(cells);
    const cellsAt = points.map((): number[] => []);
    corners.forEach((dots, cell) => dots.forEach((dot) => cellsAt[dot].push(cell)));
    this.cells = cells;
    for (const cell of cells) this.middles.add(middleOf(cell));
    this.corners = corners;
    this.neighbours = corners.map((dots, cell) =>
      dots.map((dot, side) => {
        const next = cellsAt[dots[(side + 1) % dots.length]];
        return cellsAt[dot].find((other) => other !== cell && next.includes(other)) ?? NONE;
      }),
    );
  }

  /** Some cells, less those that hang by one side. */
  trimmed(cells: readonly number[]): Set<number> {
    const piece = new Set(cells);
    const waiting = [...cells];
    for (const cell of waiting)
      if (piece.has(cell) && this.sidesWithin(piece, cell) < 2) {
        piece.delete(cell);
        waiting.push(...this.neighbours[cell]);
      }
    return piece;
  }

  /** Whether some cells are one piece without gaps, by Euler's formula. */
  isWhole(piece: ReadonlySet<number>): boolean {
    const reached = new Set([...piece].slice(0, 1));
    const dots = new Set<number>();
    let edges = 0;
    for (const cell of reached) {
      for (const other of this.neighbours[cell]) if (piece.has(other)) reached.add(other);
      for (const dot of this.corners[cell]) dots.add(dot);
      edges += this.corners[cell].length - this.sidesWithin(piece, cell) / 2;
    }
    return reached.size === piece.size && dots.size - edges + piece.size === 1;
  }

  /** How far a piece is from a smooth and symmetric board of the size that was asked for. */
  costOf(piece: ReadonlySet<number>, centre: Point, { width, height }: Size): number {
    const border: Point[] = [];
    let [length, area] = [0, 0];
    for (const cell of piece) {
      const polygon = this.cells[cell];
      area += Math.abs(areaOf(polygon));
      this.neighbours[cell].forEach((other, side) => {
        if (piece.has(other)) return;
        border.push(polygon[side], polygon[(side + 1) % polygon.length]);
        length += distanceBetween(polygon[side], polygon[(side + 1) % polygon.length]);
      });
    }
    const box = boundsOf(border);
    const off = (ratio: number): number => Math.max(ratio, 1 / ratio) - 1;
    return (
      length / (2 * (width + height) * Math.sqrt(area / (width * height))) +
      COST_OF_COUNT * off(piece.size / (width * height)) +
      COST_OF_PROPORTIONS * off(box.width / box.height / (width / height)) +
      COST_OF_ASYMMETRY * SYMMETRIES.filter((matrix) => !this.keeps(piece, centre, matrix)).length
    );
  }

  private keeps(
    piece: ReadonlySet<number>,
    centre: Point,
    [xx, xy, yx, yy]: readonly number[],
  ): boolean {
    for (const cell of piece) {
      const [x, y] = [
        this.middles.points[cell].x - centre.x,
        this.middles.points[cell].y - centre.y,
      ];
      const image = this.middles.find({
        x: centre.x + xx * x + xy * y,
        y: centre.y + yx * x + yy * y,
      });
      if (!piece.has(image ?? NONE)) return false;
    }
    return true;
  }

  private sidesWithin(piece: ReadonlySet<number>, cell: number): number {
    return this.neighbours[cell].reduce((count, other) => count + Number(piece.has(other)), 0);
  }
}

/** The cells inside each of a few outlines of one shape, which hold about so many. */
function ringsOf(distances: readonly number[], count: number): number[][] {
  const order = [...distances.keys()].toSorted((one, other) => distances[one] - distances[other]);
  const ends = [...order.keys()].filter(
    (end) => end > 0 && distances[order[end]] - distances[order[end - 1]] > SAME_RING,
  );
  const fewer = ends.filter((end) => end < count).slice(-RINGS_TRIED);
  const more = ends.filter((end) => end >= count).slice(0, RINGS_TRIED);
  return [...fewer, ...more].map((end) => order.slice(0, end));
}

/**
 * The best board of about width × height cells, within a third, with its cells in the order in which one reads.
 * Links name a board by its tiling and size, so what this gives is part of their format.
 */
export function cut(
  { area, centres, patch: cellsWithin }: Tiling,
  size: Size,
): Polygon[] | undefined {
  const count = size.width * size.height;
  const reachOf = (side: number): number => (0.8 * side + 3) * Math.sqrt(area);
  const patch = new Patch(cellsWithin({ x: reachOf(size.width), y: reachOf(size.height) }));
  let best: { piece: Set<number>; cost: number } | undefined;
  for (const centre of centres)
    for (const outline of OUTLINES) {
      const distances = patch.middles.points.map(({ x, y }) =>
        outline(Math.abs(x - centre.x), Math.abs(y - centre.y), size),
      );
      for (const cells of ringsOf(distances, count)) {
        const piece = patch.trimmed(cells);
        if (3 * Math.abs(piece.size - count) > count) continue;
        const cost = patch.costOf(piece, centre, size);
        if (cost < (best?.cost ?? Infinity) - SAME_RING && patch.isWhole(piece))
          best = { piece, cost };
      }
    }
  const middles = patch.middles.points;
  const [top] = best?.piece ?? [0];
  const rowOf = (cell: number): number =>
    Math.round((middles[cell].y - middles[top].y) / TOLERANCE);
  return (
    best &&
    [...best.piece]
      .toSorted((one, other) => rowOf(one) - rowOf(other) || middles[one].x - middles[other].x)
      .map((cell) => patch.cells[cell])
  );
}
