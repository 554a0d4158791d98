import { oncePer } from './caches.ts';
import { NONE } from './graph.ts';
import type { Mesh } from './mesh.ts';
import { PointIndex, type Point, type Size } from './polygons.ts';

/** The eight ways to turn and mirror a rectangle. Bit 0 mirrors it top to bottom, bit 1 left to right, and bit 2 then swaps x and y. */
export const TURNS = [0, 1, 2, 3, 4, 5, 6, 7];

export function swapsSides(turn: number): boolean {
  return turn >= 4;
}

/** Where a turn takes one of so many places, counted row by row. */
export function turned(turn: number, columns: number, rows: number, place: number): number {
  const row = turn & 1 ? rows - 1 - Math.floor(place / columns) : Math.floor(place / columns);
  const column = turn & 2 ? columns - 1 - (place % columns) : place % columns;
  return swapsSides(turn) ? column * rows + row : row * columns + column;
}

export function turnedPoint(turn: number, { width, height }: Size, point: Point): Point {
  const x = turn & 2 ? width - point.x : point.x;
  const y = turn & 1 ? height - point.y : point.y;
  return swapsSides(turn) ? { x: y, y: x } : { x, y };
}

/** Far less than the distance between two cells, and more than rounding moves one. */
const TOLERANCE = 0.05;

/** For each turn, the cell to which it takes each cell; undefined if it does not take the board onto itself. */
export const cellImagesOf = oncePer((mesh: Mesh): readonly (Int32Array | undefined)[] => {
  const middles = new PointIndex(TOLERANCE);
  for (let cell = 0; cell < mesh.count; cell++) middles.add(mesh.middleOf(cell));
  const dots = new PointIndex(TOLERANCE);
  for (let dot = 0; dot < mesh.dots.vertexCount; dot++)
    if (mesh.dots.degrees[dot] > 0) dots.add(mesh.dots.point(dot));
  const imagesAmong = (index: PointIndex, turn: number): Int32Array =>
    Int32Array.from(index.points, (point) => index.find(turnedPoint(turn, mesh, point)) ?? NONE);
  return TURNS.map((turn) => {
    const images = imagesAmong(middles, turn);
    return images.includes(NONE) || imagesAmong(dots, turn).includes(NONE) ? undefined : images;
  });
});
