import type { Point, Size } from '../../grid/polygons.ts';
import { colourAt, type Colour, type Pixels } from './pixels.ts';

/** Where a board's cells lie in a picture. Its width and height count cells, and its points are in pixels. */
export interface Grid extends Size {
  /** The top left corner of the first cell. */
  readonly origin: Point;
  /** The step to the next column. */
  readonly across: Point;
  /** The step to the next row. */
  readonly down: Point;
}

/** Gives the colour at a place measured in cells from a grid's origin. */
export type Sampler = (column: number, row: number) => Colour;

export function pointAt({ origin, across, down }: Grid, column: number, row: number): Point {
  return {
    x: origin.x + across.x * column + down.x * row,
    y: origin.y + across.y * column + down.y * row,
  };
}

/** The column and row at a point of the picture. */
export function placeAt({ origin, across, down }: Grid, point: Point): Point {
  const [x, y] = [point.x - origin.x, point.y - origin.y];
  const area = across.x * down.y - across.y * down.x;
  return { x: (x * down.y - y * down.x) / area, y: (y * across.x - x * across.y) / area };
}

export function samplerOf(pixels: Pixels, { origin, across, down }: Grid): Sampler {
  return (column, row) =>
    colourAt(
      pixels,
      origin.x + across.x * column + down.x * row,
      origin.y + across.y * column + down.y * row,
    );
}

export function lengthOf({ x, y }: Point): number {
  return Math.sqrt(x * x + y * y);
}

/** The side of a cell, in pixels. */
export function pitchOf({ across, down }: Grid): number {
  return (lengthOf(across) + lengthOf(down)) / 2;
}

/** The share of the smaller grid's area that the other covers too. */
export function overlap(first: Grid, second: Grid): number {
  const [one, other] = [first, second].map((grid) => {
    const end = pointAt(grid, grid.width, grid.height);
    return { ...grid.origin, end, area: (end.x - grid.origin.x) * (end.y - grid.origin.y) };
  });
  const width = Math.min(one.end.x, other.end.x) - Math.max(one.x, other.x);
  const height = Math.min(one.end.y, other.end.y) - Math.max(one.y, other.y);
  return (Math.max(0, width) * Math.max(0, height)) / Math.min(one.area, other.area);
}
