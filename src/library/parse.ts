import { writeReading, type Puzzle } from '../formats/json.ts';
import { NO_PUZZLE, readAll } from '../formats/read.ts';
import { refuse } from '../formats/reading.ts';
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
  return readAll(text, GENRES, { ...options, genre }).map(writeReading);
}

/** Reads the one puzzle in a text. Its format is detected. */
export function parse(text: string, options: ParseOptions = {}): Puzzle {
  const puzzles = parseAll(text, options);
  if (puzzles.length > 1)
    refuse(`there are ${puzzles.length} puzzles in the text; parseAll reads them all`);
  return puzzles.at(0) ?? refuse(NO_PUZZLE);
}
