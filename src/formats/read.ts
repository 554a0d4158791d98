import { ThroughlineError } from '../core/errors.ts';
import type { Genre } from '../core/genre.ts';
import { readAddress } from './addresses.ts';
import { readGrid } from './grid/read.ts';
import { readReading } from './json.ts';
import { readPzprv3 } from './pzprv3.ts';
import { attempt, quoted, refuse, refuseLength, type Reading } from './reading.ts';
import type { Piece } from './splitting/piece.ts';
import { piecesOf } from './splitting/splitter.ts';

export const NO_PUZZLE = 'it is empty: there is no puzzle in it';

/** What the user has said about a text, beyond what it says itself. */
export interface ReadOptions {
  /** For a bare grid. */
  readonly genre?: Genre | undefined;
  /** Whether the board must be filled, in the genres that have both rules. */
  readonly cover?: boolean;
}

export function placeOf({ line, item }: Piece): string {
  return item === undefined ? `line ${line}` : `line ${line}, puzzle ${item}`;
}

function parseJson(text: string): object {
  try {
    return JSON.parse(text) as object;
  } catch (error) {
    return refuse(`this is not valid JSON (${(error as SyntaxError).message})`);
  }
}

function readJson(text: string, genres: readonly Genre[]): Reading {
  const entries = Object.entries(parseJson(text));
  const [, kind] = entries.find(([key]) => key === 'throughline') ?? [];
  if (kind === 'book')
    refuse('this is a book’s manifest, which `book` takes with --reprint or --avoid');
  if (kind === 'progress') refuse('this is exported progress, which the game takes under More');
  // A key in capitals counts, but never in place of one that is spelt exactly.
  const lowered = entries.map(([key, value]) => [key.toLowerCase(), value]);
  const reading = readReading(Object.fromEntries([...lowered, ...entries]), genres);
  if (typeof reading.id !== 'number' || Math.abs(reading.id) <= Number.MAX_SAFE_INTEGER)
    return reading;
  // A number this long has lost digits, so it is kept as the text that was written.
  const written = [...text.matchAll(/"id"\s*:\s*(-?\d[\d.e+]*)/gi)].map((match) => match[1]);
  return { ...reading, id: written.find((digits) => Number(digits) === reading.id) ?? reading.id };
}

function readAsWritten(
  { kind, text, title = '' }: Piece,
  genres: readonly Genre[],
  genre: Genre | undefined,
): Reading {
  if (text.includes('\0'))
    refuse('this is not text; save a spreadsheet or document as CSV or plain text');
  switch (kind) {
    case 'json':
      return readJson(text, genres);
    case 'address':
      return readAddress(text, genres);
    case 'pzprv3':
      return readPzprv3(text, genres);
    case 'grid':
      return { board: readGrid(text, title, genres, genre) };
    case 'stray':
      return refuse(
        `${quoted(text.trim())} is not a puzzle in any format that is read; if it is a title or a grid, set it off by empty lines`,
      );
    case 'too-large':
      return refuseLength();
  }
}

export function readPiece(
  piece: Piece,
  genres: readonly Genre[],
  { genre, cover }: ReadOptions = {},
): Reading {
  const reading = readAsWritten(piece, genres, genre);
  const { board } = reading;
  return cover !== undefined && board.genre.extras.includes('cover')
    ? { ...reading, board: { ...board, cover } }
    : reading;
}

/** Every puzzle in a text. One that cannot be read fails them all, and the message says where it is. */
export function readAll(text: string, genres: readonly Genre[], options?: ReadOptions): Reading[] {
  return piecesOf(text).map((piece) => {
    const reading = attempt(() => readPiece(piece, genres, options));
    if (reading instanceof Error)
      throw new ThroughlineError(reading.code, `${placeOf(piece)}: ${reading.message}`);
    return reading;
  });
}
