import type { Point, Polygon } from '../polygons.ts';

/** The cells of one repeat, and the two shifts that take a repeat onto its neighbours. Sides are about 1 long. */
export interface PeriodicTiling {
  readonly cells: readonly Polygon[];
  readonly shifts: readonly [Point, Point];
}

const [ROOT_2, ROOT_3, ROOT_6] = [2, 3, 6].map(Math.sqrt);

/** Of 0°, 15°, and so on to 90°. `Math.cos` may differ between engines, and a seed must give the same board on all. */
const COSINES = [1, (ROOT_6 + ROOT_2) / 4, ROOT_3 / 2, ROOT_2 / 2, 0.5, (ROOT_6 - ROOT_2) / 4, 0];

function cosine(degrees: number): number {
  const angle = Math.abs(((degrees + 900) % 360) - 180);
  return angle <= 90 ? COSINES[angle / 15] : -COSINES[(180 - angle) / 15];
}

/** Angles are multiples of 15°, clockwise from the right. */
export function at(distance: number, degrees: number): Point {
  return { x: distance * cosine(degrees), y: distance * cosine(degrees - 90) };
}

export function polygon(...corners: (readonly [x: number, y: number])[]): Polygon {
  return corners.map(([x, y]) => ({ x, y }));
}

/** A regular polygon with sides of 1, and a corner at this angle from its centre. */
export function regular(sides: 3 | 4 | 6 | 12, degrees: number, centre: Point = at(0, 0)): Polygon {
  const radius = 0.5 / cosine(90 - 180 / sides);
  return Array.from({ length: sides }, (_, corner) => {
    const { x, y } = at(radius, degrees + (corner * 360) / sides);
    return { x: centre.x + x, y: centre.y + y };
  });
}

/** Turns a cell about the origin, by the angle at which `turn` lies. That is 1 from the origin. */
export function rotated(cell: Polygon, turn: Point): Polygon {
  return cell.map(({ x, y }) => ({ x: x * turn.x - y * turn.y, y: x * turn.y + y * turn.x }));
}

/** So many copies of a cell, each turned by a further angle about the origin. */
export function copies(count: number, degrees: number, cell: Polygon): Polygon[] {
  return Array.from({ length: count }, (_, copy) => rotated(cell, at(1, copy * degrees)));
}

function shifts(degrees: 60 | 90, first: Point): [Point, Point] {
  return [first, copies(2, degrees, [first])[1][0]];
}

/** The height of a triangle, and how far a dodecagon's side lies from its centre. */
export const HEIGHT = ROOT_3 / 2;
export const REACH = 1 + HEIGHT;
export const DODECAGON = regular(12, 15);

/** Half of the distance between two of the tilted squares that meet at a corner. */
export const SNUB = (1 + ROOT_3) / 4;

/** The distance between two dots where four pentagons meet, if all sides are 1. */
export const CAIRO = (1 + Math.sqrt(7)) / 2;

export const OCTAGON = 0.5 + ROOT_2 / 2;

/** The origin of each is a centre of its symmetry. */
export const PERIODIC_TILINGS = {
  triangles: {
    cells: copies(2, 60, polygon([0, 0], [1, 0], [0.5, HEIGHT])),
    shifts: shifts(60, at(1, 0)),
  },
  hexagons: { cells: [regular(6, 30)], shifts: shifts(60, at(ROOT_3, 0)) },
  'snub-squares': {
    cells: [
      regular(4, 75),
      regular(4, 15, at(2 * SNUB, 0)),
      ...copies(4, 90, polygon([SNUB - 0.5, SNUB], [SNUB, SNUB - HEIGHT], [SNUB + 0.5, SNUB])),
    ],
    shifts: shifts(90, { x: 2 * SNUB, y: 2 * SNUB }),
  },
  cairo: {
    // prettier-ignore
    cells: copies(4, 90, polygon([0, 0], [(CAIRO - 1) / 2, CAIRO / 2], [(CAIRO + 1) / 2, CAIRO / 2], [CAIRO, 0], [CAIRO / 2, (1 - CAIRO) / 2])),
    shifts: shifts(90, { x: CAIRO, y: CAIRO }),
  },
  'great-hexagons': {
    cells: [
      regular(6, 30),
      ...copies(3, 60, regular(4, 45, at(HEIGHT + 0.5, 0))),
      ...copies(2, 60, regular(3, 90, at(1 + 1 / ROOT_3, 30))),
    ],
    shifts: shifts(60, at(1 + ROOT_3, 0)),
  },
  octagons: {
    cells: [
      copies(4, 90, polygon([OCTAGON, -0.5], [OCTAGON, 0.5])).flat(),
      regular(4, 0, { x: OCTAGON, y: OCTAGON }),
    ],
    shifts: shifts(90, at(2 * OCTAGON, 0)),
  },
  kites: {
    cells: copies(6, 60, [at(0, 0), at(ROOT_3, 0), at(2, 30), at(ROOT_3, 60)]),
    shifts: shifts(60, at(2 * ROOT_3, 0)),
  },
  florets: {
    cells: copies(6, 60, polygon([0, 0], [2, 0], [2.5, HEIGHT], [2, ROOT_3], [1, ROOT_3])),
    shifts: shifts(60, { x: 4.5, y: HEIGHT }),
  },
  dodecagons: {
    cells: [DODECAGON, ...copies(2, 60, regular(3, 30, at((2 * REACH) / ROOT_3, 30)))],
    shifts: shifts(60, at(2 * REACH, 0)),
  },
  'great-dodecagons': {
    cells: [
      DODECAGON,
      ...copies(3, 60, regular(4, 45, at(REACH + 0.5, 0))),
      ...copies(2, 60, regular(6, 0, at(REACH + HEIGHT, 30))),
    ],
    shifts: shifts(60, at(2 * REACH + 1, 0)),
  },
  'great-great-dodecagons': {
    cells: [
      DODECAGON,
      ...copies(3, 60, regular(6, 30, at(REACH + HEIGHT, 0))),
      ...copies(6, 60, regular(4, 75, at(REACH + 0.5, 30))),
      ...copies(2, 60, regular(3, 30, at(REACH + 1 + HEIGHT / 3, 30))),
    ],
    shifts: shifts(60, at(2 * REACH + ROOT_3, 0)),
  },
  'compass-dodecagons': {
    cells: [
      DODECAGON,
      regular(4, 45, { x: REACH, y: REACH }),
      ...copies(4, 90, regular(3, 30, { x: REACH, y: REACH - 0.5 - HEIGHT / 3 })),
    ],
    shifts: shifts(90, at(2 * REACH, 0)),
  },
  kagome: {
    cells: [regular(6, 0), ...copies(2, 60, polygon([1, 0], [1.5, HEIGHT], [0.5, HEIGHT]))],
    shifts: shifts(60, at(2, 0)),
  },
} satisfies Record<string, PeriodicTiling>;
