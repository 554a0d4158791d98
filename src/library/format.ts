import { paletteOf } from '../draw/palette.ts';
import { readDrawing, type Drawing } from '../formats/drawing.ts';
import { readReading, type Puzzle } from '../formats/json.ts';
import { LOCAL_SITE } from '../formats/link.ts';
import type { Reading } from '../formats/reading.ts';
import { FORMATS, write, type Format } from '../formats/write.ts';
import { GENRES, playerFor } from '../genres/players.ts';
import { checkChoice, checkTypes } from './options.ts';

export interface FormatOptions {
  /** A solution, or any progress, to put on the board. `text`, `puzzlink` and `loopy` cannot hold one. */
  readonly drawing?: Drawing | null;
  /** For a link: the address of the game. The default is where `throughline play` serves it. */
  readonly site?: string;
}

export function formatReading(reading: Reading, to: Format, site: string = LOCAL_SITE): string {
  const { genre } = reading.board;
  return write(reading, to, {
    site,
    player: playerFor(genre),
    palette: paletteOf('light', GENRES.indexOf(genre)),
  });
}

/** Writes a puzzle as text, or refuses if the format cannot hold all of it. */
export function format(puzzle: Puzzle, to: Format, options: FormatOptions = {}): string {
  checkChoice('format', to, FORMATS);
  checkTypes(options, { site: 'string' });
  const reading = readReading(puzzle, GENRES);
  const marks = options.drawing ? readDrawing(reading.board, options.drawing).marks : undefined;
  return formatReading({ ...reading, marks }, to, options.site);
}
