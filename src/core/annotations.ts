import type { Point } from '../grid/polygons.ts';
import type { Board } from './board.ts';
import { nearestCell } from './geometry.ts';
import { cellPoint } from './shapes.ts';

/**
 * What a player has noted on the cells of a board whose lines join dots. Each cell has five places, its shade and then
 * its four corners, and 0 is a place with nothing on it. No rule, hint or check ever reads them.
 */
export type Annotations = Uint8Array;

/** New values for some places. */
export type Edits = ReadonlyMap<number, number>;

export const ANNOTATION_TOOLS = ['shade', 'corner'] as const;
export type AnnotationTool = (typeof ANNOTATION_TOOLS)[number];

export const [INSIDE, OUTSIDE] = [1, 2];
/** How many of the two edges that meet at a corner are lines. */
export const [EXACTLY_ONE, BOTH_OR_NEITHER, AT_LEAST_ONE, AT_MOST_ONE] = [1, 2, 3, 4];

/** By value, which is also the order in which taps go round them. */
export const MEANINGS: Readonly<Record<AnnotationTool, readonly string[]>> = {
  shade: ['no shade', 'inside', 'outside'],
  corner: ['no note', 'exactly one', 'both or neither', 'at least one', 'at most one'],
};

/** A corner is the sum of those of these that it has, so the top left is 0. */
export const [AT_RIGHT, AT_BOTTOM] = [1, 2];
export const CORNERS = [0, AT_RIGHT, AT_BOTTOM, AT_BOTTOM + AT_RIGHT];

const PLACES_PER_CELL = 1 + CORNERS.length;

export function isAnnotationTool(tool: string | undefined): tool is AnnotationTool {
  return ANNOTATION_TOOLS.some((each) => each === tool);
}

export function emptyAnnotations({ clues }: Board): Annotations {
  return new Uint8Array(clues.length * PLACES_PER_CELL);
}

export function shadePlace(cell: number): number {
  return cell * PLACES_PER_CELL;
}

export function cornerPlace(cell: number, corner: number): number {
  return shadePlace(cell) + 1 + corner;
}

/** A corner has the whole of its quarter of the cell, and the margin beyond that. */
export function nearestPlace(board: Board, tool: AnnotationTool, point: Point): number {
  const cell = nearestCell(board, point);
  if (tool === 'shade') return shadePlace(cell);
  const { x, y } = cellPoint(board, cell);
  return cornerPlace(cell, (point.x < x ? 0 : AT_RIGHT) + (point.y < y ? 0 : AT_BOTTOM));
}

/** The point that lies so far from a corner of a cell, across and down, toward the cell's middle. */
export function inFromCorner(centre: Point, corner: number, across: number, down: number): Point {
  return {
    x: centre.x + (0.5 - across) * (corner & AT_RIGHT ? 1 : -1),
    y: centre.y + (0.5 - down) * (corner & AT_BOTTOM ? 1 : -1),
  };
}

export function nextValue(tool: AnnotationTool, value: number, isBackward: boolean): number {
  const { length } = MEANINGS[tool];
  return (value + (isBackward ? length - 1 : 1)) % length;
}

export function withEdits(annotations: Annotations, edits: Edits): Annotations {
  const edited = annotations.slice();
  for (const [place, value] of edits) edited[place] = value;
  return edited;
}
