import type { SquareBoard } from '../../core/board.ts';
import type { Genre } from '../../core/genre.ts';
import { boardOfSize, cannotHold, genreNamed, refuse, validated, type Reading } from './reading.ts';
import { readRuns, writeRuns } from './runs.ts';

const GAME_ID = /^(?:sgtpuzzles:loopy:)?(\d+)(?:x(\d+))?(?:t(\d+))?(?:d\w)?([:#])(\S+)$/i;

/** Loopy opens no smaller board, though its IDs can describe one. */
export const SHORTEST_LOOPY_SIDE = 3;

export function isLoopyId(text: string): boolean {
  return GAME_ID.test(text);
}

export function readLoopyId(text: string, genres: readonly Genre[]): Reading {
  const [, width, height = width, type = '0', separator, body] =
    GAME_ID.exec(text) ?? refuse('this is not a Loopy ID');
  // A honeycomb can have as many cells as a square grid, so only the type tells them apart.
  if (Number(type) !== 0)
    refuse(
      `this grid of Loopy’s cannot be read: it is type ${Number(type)}, and only square grids (type 0) are`,
    );
  if (separator === '#')
    refuse('this is a seed, not a puzzle; in Loopy, copy the ID under Game, Specific instead');
  const board = boardOfSize(genreNamed('slitherlink', genres), {
    width: Number(width),
    height: Number(height),
  });
  board.clues.set(readRuns(body, board.clues.length, 'cell'));
  return { board: validated(board) };
}

export function writeLoopyId({ genre, width, height, clues }: SquareBoard): string {
  if (genre.name !== 'slitherlink')
    cannotHold(`a Loopy ID holds only Slitherlink, not ${genre.title}`);
  return `${width}x${height}t0:${writeRuns(clues)}`;
}
