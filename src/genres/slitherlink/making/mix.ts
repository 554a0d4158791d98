import { cluedCells, isSquare } from '../../../core/board.ts';
import type { Board } from '../../../core/genre.ts';
import { oncePer } from '../../../grid/caches.ts';
import type { Mesh } from '../../../grid/mesh.ts';

/** The shares of 0s, 1s, 2s and 3s in puzzles that are set by hand. */
const MIX = [0.1, 0.27, 0.33, 0.3];

/** How many more of each digit than its share a puzzle may have, or how many fewer: a part of all its clues, and one more. */
const LEEWAY = 0.07;

/** A tiling makes some numbers rare, so none is demanded there, and the others have more room. */
const LEEWAY_ON_TILINGS = 0.15;

/** Large cells are few, and look bare without their numbers. So each of those has at least this share. */
const LEAST_SHARE = 0.2;

/** The share that each number should have. On other cells than squares, 0s are as rare, and the rest are equal. */
export const mixOf = oncePer(({ layout, stride, sideCounts, count }: Mesh): readonly number[] => {
  const shareOf = (number: number): number =>
    sideCounts.reduce((sum, sides) => sum + (number < sides ? (1 - MIX[0]) / (sides - 1) : 0), 0) /
    count;
  return layout
    ? Array.from({ length: stride }, (_, number) => (number === 0 ? MIX[0] : shareOf(number)))
    : MIX;
});

function roomFor(number: number, share: number): number {
  return number === 0 ? share : Math.max(share, LEAST_SHARE);
}

export function isBalanced(board: Board): boolean {
  const digits = cluedCells(board).map((cell) => board.clues[cell]);
  const { length } = digits;
  return mixOf(board.mesh).every((share, digit) => {
    const count = digits.filter((each) => each === digit).length;
    if (isSquare(board)) return Math.abs(count - share * length) <= 1 + LEEWAY * length;
    return count <= 1 + (roomFor(digit, share) + LEEWAY_ON_TILINGS) * length;
  });
}

/** A board's clues, with those first whose going would do most for the mix. */
export function commonestFirst(board: Board): number[] {
  const mix = mixOf(board.mesh);
  const seen = new Int32Array(mix.length + 1);
  return cluedCells(board)
    .map((cell) => ({ cell, excess: ++seen[board.clues[cell]] / (mix.at(board.clues[cell]) ?? 1) }))
    .toSorted((first, second) => second.excess - first.excess)
    .map(({ cell }) => cell);
}

/** How late each clue, from 0 to 4, tends to be tried for removal, against a spread of 1. These keep the mix of a puzzle set by hand. */
const LATENESS = [0.7, 0.12, 0, 0.38, 1];

/** The same for any board. On a tiling, the numbers that a loop gives too few of come last. */
export function latenessOn(board: Board): readonly number[] {
  if (isSquare(board)) return LATENESS;
  const { clues, mesh } = board;
  const plenty = mixOf(mesh).map(
    (share, number) => clues.filter((clue) => clue === number).length / roomFor(number, share),
  );
  const most = Math.max(1, ...plenty);
  return [...plenty.map((each) => LATENESS[0] * (1 - each / most)), 1];
}
