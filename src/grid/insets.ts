import { distanceBetween, pointBetween, type Point, type Polygon } from './polygons.ts';

/** The corner at the end of a deep notch would otherwise move without limit. */
const LEAST_MITRE_DIVISOR = 0.1;
/** How far along its curve each point of a rounded corner lies. */
const CURVE = [0, 0.2, 0.4, 0.6, 0.8, 1];

function mapCorners(
  polygon: Polygon,
  replace: (before: Point, corner: Point, after: Point) => Point | Point[],
): Polygon {
  return polygon.flatMap((corner, at) =>
    replace(polygon[(at || polygon.length) - 1], corner, polygon[(at + 1) % polygon.length]),
  );
}

/** A step of length 1 to the right of the way between two points, which is into a clockwise polygon. */
export function rightOf(from: Point, to: Point): Point {
  const length = distanceBetween(from, to);
  return { x: (from.y - to.y) / length, y: (to.x - from.x) / length };
}

/** Moves each side of a clockwise polygon inwards, by a distance that is small beside the polygon. */
export function inset(polygon: Polygon, distance: number): Polygon {
  return mapCorners(polygon, (before, corner, after) => {
    const [one, other] = [rightOf(before, corner), rightOf(corner, after)];
    const reach = distance / Math.max(1 + one.x * other.x + one.y * other.y, LEAST_MITRE_DIVISOR);
    return { x: corner.x + (one.x + other.x) * reach, y: corner.y + (one.y + other.y) * reach };
  });
}

/** Replaces each corner by a curve that begins and ends `reach` from it, or half way along a short side. */
export function rounded(polygon: Polygon, reach: number): Polygon {
  if (reach === 0) return polygon;
  return mapCorners(polygon, (before, corner, after) => {
    const [start, end] = [before, after].map((next) =>
      pointBetween(corner, next, Math.min(reach / distanceBetween(corner, next), 0.5)),
    );
    return CURVE.map((share) =>
      pointBetween(pointBetween(start, corner, share), pointBetween(corner, end, share), share),
    );
  });
}
