import type { Genre } from '../../core/genre.ts';
import { NO_PUZZLE, readPiece } from '../../formats/text/read.ts';
import { refuse, type Reading } from '../../formats/text/reading.ts';
import { piecesOf } from '../../formats/text/splitter.ts';

/** Reads the one puzzle in a text of any format. Links and JSON need far less code, so this is fetched only for the rest. */
export function readAnyText(
  text: string,
  genres: readonly Genre[],
  genre: Genre | undefined,
): Reading {
  const pieces = piecesOf(text);
  const [reading] = pieces.slice(0, 2).map((piece) => readPiece(piece, genres, { genre }));
  if (pieces.length > 1)
    refuse(`it holds ${pieces.length} puzzles, and each needs a tag of its own`);
  return reading ?? refuse(NO_PUZZLE);
}
