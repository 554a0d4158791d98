import { BLANK, type Board } from '../core/board.ts';
import type { Marks } from '../core/marks.ts';
import { tracePaths } from '../core/paths.ts';

/** A piece of path is drawn grey until it is joined to a number, which in a game with an order must be the first. */
export function greyPieces({ genre, lattice, clues }: Board, marks: Marks): number[][] {
  const isStart = (cell: number): boolean =>
    genre.numbers === 'order' ? clues[cell] === 1 : clues[cell] !== BLANK;
  return genre.draws === 'paths'
    ? tracePaths(lattice, marks).filter((path) => !path.some(isStart))
    : [];
}
