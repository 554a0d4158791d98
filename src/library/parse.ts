import { ThroughlineError } from '../core/errors.ts';
import { writeReading, type Puzzle } from '../formats/json.ts';
import { NO_PUZZLE, placeOf, readPiece } from '../formats/read.ts';
import { attempt, refuse } from '../formats/reading.ts';
import { piecesOf } from '../formats/splitting/splitter.ts';
import { engineFor, GENRES } from '../genres/engines.ts';
import { checkTypes } from './options.ts';

export interface ParseOptions {
  /** For a bare grid that does not say what it is. */
  readonly genre?: string;
  /** False reads Numberlinks under the rule that lets cells stay empty. */
  readonly cover?: boolean;
}

/** Reads every puzzle in a text, in any mix of formats. One that cannot be read fails the whole call. */
export function parseAll(text: string, options: ParseOptions = {}): Puzzle[] {
  checkTypes(options, { genre: 'string', cover: 'boolean' });
  if (typeof text !== 'string') refuse('a puzzle to parse must be a string');
  const genre = options.genre === undefined ? undefined : engineFor(options.genre).genre;
  return piecesOf(text).map((piece) => {
    const reading = attempt(() => readPiece(piece, GENRES, { ...options, genre }));
    if (reading instanceof Error)
      throw new ThroughlineError(reading.code, `${placeOf(piece)}: ${reading.message}`);
    return writeReading(reading);
  });
}

/** Reads the one puzzle in a text. Its format is detected. */
export function parse(text: string, options: ParseOptions = {}): Puzzle {
  const puzzles = parseAll(text, options);
  if (puzzles.length > 1)
    refuse(`there are ${puzzles.length} puzzles in the text; parseAll reads them all`);
  return puzzles.at(0) ?? refuse(NO_PUZZLE);
}
