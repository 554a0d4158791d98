// Measures the sides between cells: which are walls, which have no line, and which a player's path crosses.
import type { Cell } from './cells.ts';
import type { FoundGrid } from './extent.ts';
import { pitchOf, type Sampler } from './grid.ts';
import { brightness, contrast, meanColour, quantile, type Colour } from './pixels.ts';
import { colourBy, isCrossed, offsetsAcross, type Side } from './sides.ts';

/** The side between two neighbouring cells. */
export interface InnerSide extends Side {
  readonly cells: readonly [number, number];
  /** How many times as much ink it has as the board's usual line. */
  readonly weight: number;
  /** How much the ground's colour jumps from one cell to the other. */
  readonly step: number;
  readonly isCrossed: boolean;
}

/** The weights over which a side is taken for a wall, and between which that is not sure. */
export const WALL_WEIGHT = 2.3;
export const UNSURE_WEIGHTS = [1.8, 2.8];

/** Nearer to the ends than a disc or a wide path comes, and clear of the walls that meet there. */
const ENDS = [
  [0.17, 0.21, 0.25],
  [0.83, 0.79, 0.75],
];
const REACH = 0.19;
/** A hairline is measured as if it had this much ink, or noise would make walls. It is in cells times levels. */
const LEAST_INK = 1.2;

/** The ink in the line down the middle of a profile: its width times its contrast. */
function inkIn(
  colours: readonly Colour[],
  offsets: readonly number[],
  grounds: readonly Colour[],
): number {
  const profile = colours.map(brightness);
  const depths = profile.map((shade, at) => {
    const [before, after] = grounds.map((ground) => Math.abs(shade - brightness(ground)));
    return Math.abs(offsets[at]) < 0.06
      ? Math.min(before, after)
      : offsets[at] < 0
        ? before
        : after;
  });
  const peak = [...depths.keys()]
    .filter((at) => Math.abs(offsets[at]) < 0.06)
    .reduce((best, at) => (depths[at] > depths[best] ? at : best));
  let ink = depths[peak];
  for (const way of [-1, 1])
    for (let at = peak + way; ; at += way) {
      // What reaches across the whole profile is a path, and hides the side.
      if (at < 0 || at >= depths.length) return 0;
      ink += Math.min(depths[at], depths[peak]);
      if (
        Math.abs(profile[at] - profile[peak]) > depths[peak] * 0.6 ||
        depths[at] < depths[peak] * 0.4
      )
        break;
    }
  return ink * (offsets[1] - offsets[0]);
}

export function readSides(sample: Sampler, grid: FoundGrid, cells: readonly Cell[]): InnerSide[] {
  const offsets = offsetsAcross(pitchOf(grid), REACH);
  const measured = [...cells.keys()].flatMap((cell) => {
    const [column, row] = [cell % grid.width, Math.floor(cell / grid.width)];
    return [true, false]
      .filter((isUpright) => (isUpright ? column : row) > 0)
      .map((isUpright) => {
        const side = { column, row, isUpright };
        const pair = [cell - (isUpright ? 1 : grid.width), cell] as const;
        const grounds = pair.map((each) => cells[each].ground);
        const profiles = ENDS.map((end) =>
          offsets.map((across) =>
            meanColour(end.map((along) => colourBy(sample, side, along, across))),
          ),
        );
        const inks = profiles.map((profile) => inkIn(profile, offsets, grounds));
        return {
          ...side,
          cells: pair,
          inks,
          step: Math.min(
            contrast(grounds[0], grounds[1]),
            ...profiles.map((profile) => contrast(profile[0], profile[profile.length - 1])),
          ),
          isCrossed: isCrossed(sample, side),
        };
      });
  });
  const lined = measured.filter((side) => !side.isCrossed).map(({ inks }) => Math.max(...inks));
  const usual = Math.max(
    LEAST_INK,
    quantile(
      lined.filter((ink) => ink > grid.faintest / pitchOf(grid)),
      0.35,
    ),
  );
  return measured.map(({ inks, ...side }) => ({
    ...side,
    weight: side.isCrossed ? 0 : Math.min(...inks) / usual,
  }));
}
