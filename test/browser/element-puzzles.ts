// The puzzles and drawings that the element's tests share.
import { puzzleOf } from './host.ts';
import { NUMBERLINK, SLITHERLINK, THREAD } from './puzzles.ts';

export const PUZZLES = [
  puzzleOf('slitherlink', SLITHERLINK),
  puzzleOf('numberlink', NUMBERLINK),
  puzzleOf('thread', THREAD),
];
export const [slitherlink, numberlink, thread] = PUZZLES;
export const BLANK = { lines: [], crosses: [] };
export const FIRST_STEP = [
  [0, 0],
  [0, 1],
] as const;
export const ONE_LINE = { lines: [[0, 0, 0, 1]], crosses: [] };
