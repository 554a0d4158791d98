import { cluedCells, type Board } from '../../core/board.ts';

/** The cells that hold each number, smallest number first. On a valid board each has two. */
export function pairsOf(board: Board): number[][] {
  const cellsByNumber = new Map<number, number[]>();
  for (const cell of cluedCells(board)) {
    const cells = cellsByNumber.get(board.clues[cell]);
    if (cells) cells.push(cell);
    else cellsByNumber.set(board.clues[cell], [cell]);
  }
  return [...cellsByNumber.values()].toSorted(
    ([first], [second]) => board.clues[first] - board.clues[second],
  );
}

/** For each cell, its pair counted from 1, or 0. The numbers themselves may be 0, or far apart. */
export function pairLabels(board: Board): Int32Array {
  const labels = new Int32Array(board.clues.length);
  pairsOf(board).forEach((cells, index) => cells.forEach((cell) => (labels[cell] = index + 1)));
  return labels;
}
