import { ThroughlineError } from '../core/errors.ts';
import type { Genre } from '../core/genre.ts';
import { readAddress } from './addresses.ts';
import { foreignFormatOf } from './foreign/formats.ts';
import { checkSite } from './foreign/sites.ts';
import { readGrid, type GridOptions } from './grid/read.ts';
import { readLooseJson } from './loose-json.ts';
import { readPzprv3 } from './pzprv3.ts';
import { attempt, quoted, refuse, refuseLength, type Reading } from './reading.ts';
import type { Piece } from './splitting/piece.ts';
import { piecesOf } from './splitting/splitter.ts';

export const NO_PUZZLE = 'it is empty: there is no puzzle in it';

/** What the user has said about a text, beyond what it says itself. */
export interface ReadOptions extends GridOptions {
  /** Whether the board must be filled, in the genres that have both rules. */
  readonly cover?: boolean;
}

export function placeOf({ line, item }: Piece): string {
  return item === undefined ? `line ${line}` : `line ${line}, puzzle ${item}`;
}

function refuseStray(text: string): never {
  checkSite(text);
  return refuse(
    `${quoted(text.trim())} is not a puzzle in any known format; if it is a title or a grid, put an empty line before and after it`,
  );
}

function readAsWritten(piece: Piece, genres: readonly Genre[], options: ReadOptions): Reading {
  const { kind, text } = piece;
  if (text.includes('\0'))
    refuse('this is not text; save a spreadsheet or document as CSV or plain text');
  switch (kind) {
    case 'json':
      return readLooseJson(text, genres, options.genre);
    case 'address':
      checkSite(text);
      return readAddress(text, genres, (file) => readPzprv3(file, genres));
    case 'pzprv3':
      return readPzprv3(text, genres);
    case 'grid':
      return readGrid(piece, genres, options);
    case 'foreign':
      return foreignFormatOf(text)?.read(text, genres, options.genre) ?? refuseStray(text);
    case 'stray':
      return refuseStray(text);
    case 'too-large':
      return refuseLength();
  }
}

export function readPiece(
  piece: Piece,
  genres: readonly Genre[],
  options: ReadOptions = {},
): Reading {
  const reading = readAsWritten(piece, genres, options);
  const { cover } = options;
  const { board } = reading;
  return cover !== undefined && board.genre.extras.includes('cover')
    ? { ...reading, board: { ...board, cover } }
    : reading;
}

/** Every puzzle in a text. One that cannot be read fails them all, and each message or warning says where it is. */
export function readAll(text: string, genres: readonly Genre[], options?: ReadOptions): Reading[] {
  return piecesOf(text).map((piece) => {
    const reading = attempt(() => readPiece(piece, genres, options));
    if (reading instanceof Error)
      throw new ThroughlineError(reading.code, `${placeOf(piece)}: ${reading.message}`);
    return { ...reading, warnings: reading.warnings?.map((each) => `${placeOf(piece)}: ${each}`) };
  });
}
