import { cluedCells, type Board } from '../../../core/board.ts';

/** The shares of 0s, 1s, 2s and 3s in puzzles that are set by hand. */
export const MIX = [0.1, 0.27, 0.33, 0.3];

/** How many more of each digit than its share a puzzle may have, or how many fewer: a part of all its clues, and one more. */
const LEEWAY = 0.07;

export function isBalanced(board: Board): boolean {
  const digits = cluedCells(board).map((cell) => board.clues[cell]);
  const { length } = digits;
  return MIX.every(
    (share, digit) =>
      Math.abs(digits.filter((each) => each === digit).length - share * length) <=
      1 + LEEWAY * length,
  );
}

/** A board's clues, with those first whose going would do most for the mix. */
export function commonestFirst(board: Board): number[] {
  const seen = [0, 0, 0, 0, 0];
  return cluedCells(board)
    .map((cell) => ({ cell, excess: ++seen[board.clues[cell]] / (MIX.at(board.clues[cell]) ?? 1) }))
    .toSorted((first, second) => second.excess - first.excess)
    .map(({ cell }) => cell);
}
