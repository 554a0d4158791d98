import { blankBoard, LONGEST_SIDE, type Board, type Size } from '../core/board.ts';
import { ThroughlineError } from '../core/errors.ts';
import type { Genre, Level } from '../core/genre.ts';
import type { Marks } from '../core/marks.ts';
import { eitherOf } from '../core/words.ts';

export const LARGEST_CLUE = 999_999;

/** A puzzle as a reader found it, with whatever else its format holds. */
export interface Reading {
  readonly board: Board;
  readonly marks?: Marks;
  readonly id?: string | number;
  readonly level?: Level;
}

export function refuse(message: string): never {
  throw new ThroughlineError('invalid-puzzle', message);
}

/** A user's text, cut short enough for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 24 ? `${text.slice(0, 24)}…` : text);
}

export function genreNamed(name: string, genres: readonly Genre[]): Genre {
  const wanted = name.trim().toLowerCase();
  return (
    genres.find((genre) => genre.name === wanted) ??
    refuse(`the genre ${quoted(name)} is not ${eitherOf(genres.map((genre) => genre.name))}`)
  );
}

export function checkSize({ width, height }: Size): void {
  if (Math.max(width, height) > LONGEST_SIDE) {
    const limit = `${LONGEST_SIDE}×${LONGEST_SIDE}`;
    throw new ThroughlineError(
      'too-large',
      `${width}×${height} is larger than the limit of ${limit}`,
    );
  }
  if (!(Math.min(width, height) >= 1)) refuse(`a board of ${width}×${height} has no cells`);
}

/** Every reader gets its board here, so that the limit comes before any allocation. */
export function boardOfSize(genre: Genre, size: Size): Board {
  checkSize(size);
  return blankBoard(genre, size);
}

/** Every reader ends here, so that no format lets in what another would refuse. */
export function validated(board: Board): Board {
  const { genre, walls, cover } = board;
  if (walls.length > 0 && !genre.extras.includes('walls')) refuse(`${genre.title} has no walls`);
  if (!cover && !genre.extras.includes('cover'))
    refuse(`${genre.title} has no rule that lets cells stay empty`);
  const fault = genre.faultInClues(board);
  if (fault !== undefined) refuse(fault);
  return { ...board, walls: [...new Set(walls)].toSorted((first, second) => first - second) };
}
