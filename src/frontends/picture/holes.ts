// A hole is drawn in one of three ways: walled off, in another colour, or not at all.
import type { Cell } from './cells.ts';
import type { FoundGrid } from './extent.ts';
import { pitchOf, type Sampler } from './grid.ts';
import { contrast, medianColour, type Colour } from './pixels.ts';
import { edgeStrengths, isCrossed, sidesOf, type EdgeStrengths, type Side } from './sides.ts';
import { WALL_WEIGHT, type InnerSide } from './walls.ts';

const [FAINT_TINT, STRONG_TINT] = [7, 60];
export const DEEPEST_PATH_TINT = 110;

/** The cells that cannot be reached from the given ones across the sides that are open. */
function cutOff(count: number, starts: readonly number[], open: readonly InnerSide[]): number[] {
  const neighbours = Array.from({ length: count }, (): number[] => []);
  for (const { cells } of open) cells.forEach((cell, end) => neighbours[cell].push(cells[1 - end]));
  const reached = new Set(starts);
  for (const cell of reached) for (const next of neighbours[cell]) reached.add(next);
  return [...neighbours.keys()].filter((cell) => !reached.has(cell));
}

/** The cells that lack a side. On a board with no outline, the outer sides do not count. */
function undrawn(sample: Sampler, grid: FoundGrid, innerSides: readonly InnerSide[]): number[] {
  const { width, height, faintest } = grid;
  const strengthsOf = (side: Side): EdgeStrengths => edgeStrengths(sample, side, pitchOf(grid));
  // A rounded corner leaves half of a side, so either stretch will do.
  const isBlank = (side: Side): boolean => strengthsOf(side).either < faintest;
  const isOuter = ({ column, row, isUpright }: Side): boolean =>
    (isUpright ? column % width : row % height) === 0;
  const lackingInner = new Set(
    innerSides.filter((side) => !side.isCrossed && isBlank(side)).flatMap(({ cells }) => cells),
  );
  const sidesByCell = Array.from({ length: width * height }, (_, cell) =>
    sidesOf(cell % width, Math.floor(cell / width)),
  );
  const isOutlined = [0, 1, 2, 3].map((index) => {
    const outer = sidesByCell
      .filter((sides, cell) => isOuter(sides[index]) && !lackingInner.has(cell))
      .map((sides) => sides[index]);
    const drawn = outer.filter((side) => strengthsOf(side).both >= faintest);
    return drawn.length > outer.length / 2;
  });
  const lacksOuter = (cell: number): boolean =>
    sidesByCell[cell].some(
      (side, index) =>
        isOuter(side) && isOutlined[index] && isBlank(side) && !isCrossed(sample, side),
    );
  return [...sidesByCell.keys()].filter((cell) => lackingInner.has(cell) || lacksOuter(cell));
}

/** The holes that no whole line parts from a cell beside them. Something may lie over the board there. */
export function raggedHoles(
  sample: Sampler,
  grid: FoundGrid,
  sides: readonly InnerSide[],
  isHole: (cell: number) => boolean,
): number[] {
  return sides.flatMap((side) => {
    const holes = side.cells.filter(isHole);
    return holes.length === 1 && edgeStrengths(sample, side, pitchOf(grid)).both < grid.faintest
      ? holes
      : [];
  });
}

function chromaOf(colour: Colour): number {
  return Math.max(...colour) - Math.min(...colour);
}

export interface Holes {
  /** The lists of cells that may be the holes, shortest first. A cell of another colour may only be highlighted. */
  readonly lists: readonly (readonly number[])[];
  /** Whether the longer lists may be only the cells that no path has tinted yet. */
  readonly mayBeUntinted: boolean;
}

export function findHoles(
  sample: Sampler,
  grid: FoundGrid,
  cells: readonly Cell[],
  sides: readonly InnerSide[],
  clued: readonly number[],
): Holes {
  const groundOf = (some: readonly number[]): Colour =>
    medianColour(some.map((cell) => cells[cell].ground));
  // A path may be drawn under the grid's lines, where only its cells show it. What is very wide may be a row of holes.
  const crossed = [
    ...new Set([
      ...sides.filter((side) => side.isCrossed).flatMap((side) => side.cells),
      ...[...cells.keys()].filter((cell) => cells[cell].exits.some(({ reach }) => reach < 0.25)),
    ]),
  ];
  const inPlay = new Set([...clued, ...crossed]);
  const [played, free] = [crossed, [...cells.keys()].filter((cell) => !inPlay.has(cell))].map(
    groundOf,
  );
  const mayBeUntinted =
    crossed.length > 0 &&
    contrast(played, free) < DEEPEST_PATH_TINT &&
    chromaOf(played) > chromaOf(free) + FAINT_TINT;
  // Where each path tints its cells in its own colour, only the cells without one show the paper.
  const areTinted =
    crossed.filter((cell) => contrast(cells[cell].ground, played) > 2 * FAINT_TINT).length >
      crossed.length / 4 &&
    crossed.every((cell) => contrast(cells[cell].ground, free) < DEEPEST_PATH_TINT);
  const paper = areTinted ? free : groundOf(clued);
  const apart = (isOpen: (side: InnerSide) => boolean): number[] =>
    cutOff(cells.length, [...inPlay], sides.filter(isOpen));
  // The rim of a large disc can hide the step, but not so great a change of ground.
  const isLevel = ({ step, cells: [first, second] }: InnerSide, least: number): boolean =>
    step < least && contrast(cells[first].ground, cells[second].ground) < STRONG_TINT;
  const coloured = (least: number): number[] =>
    apart((side) => isLevel(side, least)).filter(
      (cell) => contrast(cells[cell].ground, paper) >= least,
    );
  const sure = [
    ...apart(({ weight }) => weight < WALL_WEIGHT),
    ...undrawn(sample, grid, sides).filter((cell) => !inPlay.has(cell)),
  ];
  const isChequered = sides.filter(({ step }) => step >= FAINT_TINT).length > sides.length * 0.6;
  const ways = [
    ...(inPlay.size > clued.length ? [[]] : []),
    coloured(STRONG_TINT),
    ...(isChequered ? [] : [coloured(FAINT_TINT)]),
  ].map((tinted) => [...new Set([...sure, ...tinted])]);
  return {
    lists: ways.filter((holes, index) => holes.length !== ways[index - 1]?.length),
    mayBeUntinted: mayBeUntinted && !areTinted,
  };
}
