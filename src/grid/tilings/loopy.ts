// The boards of Simon Tatham's Loopy, with the cells in the order of its game IDs. Links and saves name these, so none may change.
import { layoutOf, MOST_CELLS, TOLERANCE, type Layout } from '../layout.ts';
import { PointIndex, type Point, type Polygon, type Size } from '../polygons.ts';
import type { TilingName } from './names.ts';
import {
  at,
  CAIRO,
  copies,
  DODECAGON,
  HEIGHT,
  OCTAGON,
  PERIODIC_TILINGS,
  polygon,
  REACH,
  regular,
  rotated,
  SNUB,
} from './periodic.ts';

/** One repeat of a board. */
interface Repeat {
  readonly column: number;
  readonly row: number;
  /** Whether it has a neighbour at each of these angles. */
  readonly has: (...degrees: number[]) => boolean;
}

/** Repeats go row by row. */
interface LoopyGrid {
  /** Loopy has no board with a side under the first, or with both under the second. */
  readonly least: readonly [both: number, one: number];
  /** The distance between neighbouring repeats. */
  readonly spacing: number;
  /** Where a repeat lies, in those distances. */
  readonly place: (column: number, row: number) => Point;
  /** Its cells in order, about its own origin, with `false` for one that the border leaves out. */
  readonly cells: (repeat: Repeat, size: Size) => readonly (Polygon | false)[];
}

const inSquares: LoopyGrid['place'] = (x, y) => ({ x, y });
const inShiftedRows: LoopyGrid['place'] = (x, y) => ({ x: x + (y % 2) / 2, y: y * HEIGHT });
const inShiftedColumns: LoopyGrid['place'] = (x, y) => ({ x: x * HEIGHT, y: y + (x % 2) / 2 });

function moved(cell: Polygon, by: Point): Polygon {
  return cell.map(({ x, y }) => ({ x: x + by.x, y: y + by.y }));
}

/** Cells round a repeat: one that lies to its right, and the angles to which that is turned. */
type Ring = (repeat: Repeat) => (Polygon | false)[];

/** Each lies on the way to a neighbour, and needs it. */
function toward(cell: Polygon, ...angles: number[]): Ring {
  return ({ has }) => angles.map((angle) => has(angle) && rotated(cell, at(1, angle)));
}

/** Each lies between two neighbours, and needs both. */
function between(cell: Polygon, ...angles: number[]): Ring {
  return ({ has }) =>
    angles.map((angle) => has(angle - 30, angle + 30) && rotated(cell, at(1, angle)));
}

function ringed(middle: Polygon, ...rings: Ring[]): LoopyGrid['cells'] {
  return (repeat) => [middle, ...rings.flatMap((ring) => ring(repeat))];
}

/** A whole row goes with its first repeat: the triangles that reach the row's ends, and then those between them. */
function rowOfTriangles({ column, row }: Repeat, { width, height }: Size): Polygon[] {
  if (column > 0) return [];
  const [base, tip] = row % 2 === 0 ? [HEIGHT, 0] : [0, HEIGHT];
  const run = (length: number, first: Polygon): Polygon[] =>
    Array.from({ length }, (_, x) => moved(first, { x, y: 0 }));
  const outer = run(width + 1, polygon([0, base], [0.5, tip], [1, base]));
  const hasLooseEnds = row === height - 1 && row % 2 === 0;
  return [
    ...(hasLooseEnds ? outer.slice(1, -1) : outer),
    ...run(width, polygon([0.5, tip], [1.5, tip], [1, base])),
  ];
}

/** Each cell to the left of a repeat, and the same above it. */
const SNUB_TRIANGLES = [1, -1].map((side) =>
  copies(
    2,
    90,
    polygon([-SNUB - 0.5, side * SNUB], [0.5 - SNUB, side * SNUB], [-SNUB, side * (SNUB - HEIGHT)]),
  ),
);
// prettier-ignore
const [INNER_PENTAGONS, OUTER_PENTAGONS] = [[0, 0.5 - CAIRO], [-CAIRO, -0.5]].map(([base, tip]) =>
  copies(2, 90, polygon([-CAIRO / 2, -CAIRO / 2], [base, -0.5], [base, 0.5], [-CAIRO / 2, CAIRO / 2], [tip, 0])),
);

/** Turned so that florets stand in columns. */
const PETALS = copies(
  6,
  -60,
  rotated(PERIODIC_TILINGS.florets.cells[0], { x: 2 / Math.sqrt(7), y: Math.sqrt(3 / 7) }),
);

const COMPASS = [...copies(4, 90, regular(3, 30, at(0.5 + HEIGHT / 3, 270))), regular(4, 45)].map(
  (cell) => moved(cell, { x: REACH, y: REACH }),
);

const STAR_POINTS = copies(6, 60, PERIODIC_TILINGS.kagome.cells[1]);

const LOOPY_GRIDS: Readonly<Partial<Record<TilingName, LoopyGrid>>> = {
  triangles: { least: [3, 3], spacing: HEIGHT, place: inSquares, cells: rowOfTriangles },
  hexagons: {
    least: [3, 3],
    spacing: 2 * HEIGHT,
    place: inShiftedColumns,
    cells: ringed(regular(6, 0)),
  },
  'snub-squares': {
    least: [3, 3],
    spacing: 2 * SNUB,
    place: inSquares,
    cells: ({ column, row }) => {
      const parity = (column + row) % 2;
      const [left, above] = SNUB_TRIANGLES[parity];
      return [regular(4, parity ? 75 : 15), column > 0 && left, row > 0 && above];
    },
  },
  cairo: {
    least: [3, 4],
    spacing: CAIRO,
    place: inSquares,
    cells: ({ column, row }) => {
      const [[left], [, above]] =
        (column + row) % 2
          ? [INNER_PENTAGONS, OUTER_PENTAGONS]
          : [OUTER_PENTAGONS, INNER_PENTAGONS];
      return [row > 0 && above, column > 0 && left];
    },
  },
  'great-hexagons': {
    least: [3, 3],
    spacing: 2 * HEIGHT + 1,
    place: inShiftedColumns,
    cells: ringed(
      regular(6, 0),
      toward(regular(4, 45, at(HEIGHT + 0.5, 0)), 90, 30, 150),
      between(regular(3, 60, at(1 + (2 * HEIGHT) / 3, 0)), 60, 120),
    ),
  },
  octagons: {
    least: [3, 3],
    spacing: 2 * OCTAGON,
    place: inSquares,
    cells: ({ has }) => [
      PERIODIC_TILINGS.octagons.cells[0],
      has(180, 270) && regular(4, 0, { x: -OCTAGON, y: -OCTAGON }),
    ],
  },
  kites: {
    least: [3, 3],
    spacing: 4 * HEIGHT,
    place: inShiftedRows,
    cells: () => PERIODIC_TILINGS.kites.cells,
  },
  florets: {
    least: [1, 2],
    spacing: Math.sqrt(21),
    // Its rows go upwards.
    place: (column, row) => inShiftedColumns(column, -row),
    cells: ({ column, row }, { height }) =>
      row > 0 && row === height - 1 && column % 2 === 0 ? [] : PETALS,
  },
  dodecagons: {
    least: [2, 2],
    spacing: 2 * REACH,
    place: inShiftedRows,
    cells: ringed(DODECAGON, between(regular(3, 0, at(REACH + HEIGHT / 3, 0)), 90, 270)),
  },
  'great-dodecagons': {
    least: [2, 2],
    spacing: 2 * REACH + 1,
    place: inShiftedRows,
    cells: ringed(
      DODECAGON,
      between(regular(6, 30, at(REACH + HEIGHT, 0)), 90, 270),
      toward(regular(4, 45, at(REACH + 0.5, 0)), 0, 300, 240),
    ),
  },
  'great-great-dodecagons': {
    least: [2, 2],
    spacing: 2 * (REACH + HEIGHT),
    place: inShiftedRows,
    cells: ringed(
      DODECAGON,
      toward(regular(6, 30, at(REACH + HEIGHT, 0)), 300, 0, 60),
      between(regular(4, 45, at(REACH + 0.5, 0)), 330, 30, 90, 150, 210, 270),
      between(regular(3, 0, at(REACH + 1 + HEIGHT / 3, 0)), 330, 30),
    ),
  },
  kagome: {
    least: [3, 3],
    spacing: 2,
    place: inShiftedRows,
    cells: ({ has }) => [
      regular(6, 0),
      (has(0) || has(300)) && STAR_POINTS[5],
      (has(0) || has(60)) && STAR_POINTS[0],
      !has(180) && has(240) && STAR_POINTS[3],
      !has(180) && has(120) && STAR_POINTS[2],
    ],
  },
  'compass-dodecagons': {
    least: [2, 2],
    spacing: 2 * REACH,
    place: inSquares,
    cells: ({ has }) => [DODECAGON, ...(has(0, 90) ? COMPASS : [])],
  },
};

/** It stops as soon as there are too many. */
function cellsOf({ spacing, place, cells }: LoopyGrid, size: Size): Polygon[] | undefined {
  const { width, height } = size;
  // No board has fewer cells than repeats.
  if (width * height > MOST_CELLS) return undefined;
  const places = new PointIndex(TOLERANCE);
  for (let row = 0; row < height; row++)
    for (let column = 0; column < width; column++) places.add(place(column, row));
  const all: Polygon[] = [];
  for (const [index, { x, y }] of places.points.entries()) {
    const has = (...angles: number[]): boolean =>
      moved(
        angles.map((angle) => at(1, angle)),
        { x, y },
      ).every((other) => places.find(other) !== undefined);
    for (const cell of cells({ column: index % width, row: Math.floor(index / width), has }, size))
      if (cell && all.push(moved(cell, { x: x * spacing, y: y * spacing })) > MOST_CELLS)
        return undefined;
  }
  return all;
}

/** Whether Loopy has a board of this size, which counts repeats. */
export function isLoopySize(tiling: TilingName, { width, height }: Size): boolean {
  const least = LOOPY_GRIDS[tiling]?.least;
  return (
    least !== undefined &&
    Math.min(width, height) >= least[0] &&
    Math.max(width, height) >= least[1]
  );
}

export function loopyOutline({ width, height }: Size): string {
  return `loopy-${width}x${height}`;
}

export function sizeInLoopy(outline: string): Size | undefined {
  const [, width, height] = /^loopy-([1-9]\d*)x([1-9]\d*)$/.exec(outline) ?? [];
  return width ? { width: Number(width), height: Number(height) } : undefined;
}

/** Undefined if Loopy has no such board, or it has too many cells. */
export function layoutInLoopy(tiling: TilingName, size: Size): Layout | undefined {
  const grid = LOOPY_GRIDS[tiling];
  const cells = grid && isLoopySize(tiling, size) ? cellsOf(grid, size) : undefined;
  return cells && { tiling, outline: loopyOutline(size), ...layoutOf(cells) };
}
