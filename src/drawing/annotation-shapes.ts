import {
  AT_LEAST_ONE,
  AT_MOST_ONE,
  BOTH_OR_NEITHER,
  cornerPlace,
  CORNERS,
  inFromCorner,
  INSIDE,
  shadePlace,
  type Annotations,
} from '../core/annotations.ts';
import type { Board } from '../core/board.ts';
import { cached, cellPoint, disc, square, tint, type Ink, type Shape } from '../core/shapes.ts';
import type { Tile } from '../core/tiles.ts';
import type { Point } from '../grid/polygons.ts';

/** Annotations with their shapes. A board is handed both, so that one that never has any needs none of this code. */
export interface DrawnAnnotations {
  readonly values: Annotations;
  /** During a trial, those that differ from these are in its ink. */
  readonly beforeTrial: Annotations | undefined;
  readonly shades: (tile: Tile) => Shape[];
  readonly corners: (tile: Tile) => Shape[];
}

/** In degrees. An arc stops short of the edges, so that it is never taken for a part of a line. */
const ARC = [11, 22, 34, 45, 56, 68, 79];
const DOTS = [14, 45, 76];
const RADIUS = 0.27;
/** There is no filled shape with a curved side, so a wedge is scribbled in with arcs that overlap. */
const FILL = Array.from({ length: 8 }, (_, index) => RADIUS - index * 0.025);

/** The same solid and patch as the automatic shading has. The style sheet makes them translucent, so that it shows through. */
export function shadeShapes(centre: Point, value: number, isTrial: boolean = false): Shape[] {
  const [side, radius, ink, role] =
    value === INSIDE
      ? ([1, 0, 'accent', 'noted-inside'] as const)
      : ([0.62, 0.21, 'dim', 'noted-outside'] as const);
  return [{ ...square(centre, side, radius, isTrial ? 'trial' : ink), role }];
}

/** One arc, two arcs, a filled arc, or a dotted one. None may look like a cross. */
export function cornerShapes(
  centre: Point,
  corner: number,
  value: number,
  isTrial: boolean = false,
): Shape[] {
  const ink: Ink = isTrial ? 'trial' : tint('ink', 0.78);
  const role = 'noted-corner';
  const at = (radius: number, degrees: number): Point => {
    const angle = (degrees * Math.PI) / 180;
    return inFromCorner(centre, corner, radius * Math.cos(angle), radius * Math.sin(angle));
  };
  const arc = (...radii: number[]): Shape => {
    const points = radii.flatMap((radius, index) =>
      (index % 2 ? ARC.toReversed() : ARC).map((degrees) => at(radius, degrees)),
    );
    return { kind: 'line', points, width: 0.036, ink, role };
  };
  switch (value) {
    case BOTH_OR_NEITHER:
      return [arc(RADIUS - 0.06), arc(RADIUS + 0.03)];
    case AT_LEAST_ONE:
      return [arc(...FILL)];
    case AT_MOST_ONE:
      return DOTS.map((degrees) => ({ ...disc(at(RADIUS, degrees), 0.03, ink), role }));
    default:
      return [arc(RADIUS)];
  }
}

// A look is a value, doubled, plus one for the trial's ink.
const shadeAt = cached((board, cell, look) =>
  shadeShapes(cellPoint(board, cell), look >> 1, look % 2 === 1),
);
const cornerAt = CORNERS.map((corner) =>
  cached((board, cell, look) =>
    cornerShapes(cellPoint(board, cell), corner, look >> 1, look % 2 === 1),
  ),
);

export function drawAnnotations(
  board: Board,
  values: Annotations,
  beforeTrial?: Annotations,
): DrawnAnnotations {
  const shapesAt = (make: typeof shadeAt, cell: number, place: number): Shape[] =>
    values[place] === 0
      ? []
      : make(
          board,
          cell,
          values[place] * 2 + Number(values[place] !== (beforeTrial ?? values)[place]),
        );
  return {
    values,
    beforeTrial,
    shades: ({ cells }) => cells.flatMap((cell) => shapesAt(shadeAt, cell, shadePlace(cell))),
    corners: ({ cells }) =>
      cells.flatMap((cell) =>
        CORNERS.flatMap((corner) => shapesAt(cornerAt[corner], cell, cornerPlace(cell, corner))),
      ),
  };
}
