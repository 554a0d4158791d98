// JSON that is nearly ours, or another program's.
import type { Board } from '../../core/board.ts';
import { ThroughlineError } from '../../core/errors.ts';
import type { Genre } from '../../core/genre.ts';
import type { Marks } from '../../core/marks.ts';
import { eitherOf } from '../../core/words.ts';
import { readDrawing } from './drawing.ts';
import { readZipJson } from './foreign/zip-json.ts';
import { genreKnownAs } from './genre-names.ts';
import { fieldsIn, readJsonText, type Fields } from './json-text.ts';
import { writePuzzle } from './json.ts';
import { attempt, refuse, type Reading } from './reading.ts';
import { checkBoardKind } from './rows/heading.ts';
import { readRows } from './rows/read.ts';
import { rowsOfList } from './rows/source-code.ts';
import { isTiledJson } from './tiled-json.ts';

function genreIn({ genre, game }: Fields, genres: readonly Genre[], given?: Genre): Genre {
  const name = genre ?? game;
  if (typeof name === 'string') return genreKnownAs(name, genres);
  if (given) return given;
  throw new ThroughlineError(
    'genre-needed',
    `"genre" is missing, so this does not say whether it is ${eitherOf(genres.map(({ title }) => title))}`,
  );
}

/** Our own JSON; or the same without its genre, or with each row as a list of cells; or a Zip archive's. */
export function readLooseJson(text: string, genres: readonly Genre[], given?: Genre): Reading {
  const fields = fieldsIn(text);
  const strict = attempt(() => readJsonText(text, genres, fields));
  if (!(strict instanceof Error)) return strict;
  if (fields.throughline === 'book')
    refuse(
      'this is a book’s manifest, not a puzzle; open it on the Print page, or give it to `book` with --reprint or --avoid',
    );
  if (fields.throughline === 'progress')
    refuse(
      'this is exported progress, not a puzzle; in the game, choose More and then Import progress',
    );
  if ('nodes' in fields && 'grid_size' in fields) return readZipJson(fields, genres);
  if (isTiledJson(fields) && 'cells' in fields)
    return readJsonText(text, genres, { ...fields, genre: genreIn(fields, genres, given).name });
  if (!('grid' in fields) && !('genre' in fields))
    refuse(
      'this seems to be another program’s JSON, as it has no "genre" or "grid"; write the puzzle as a grid, or as Throughline’s JSON',
    );
  const isOurForm =
    'genre' in fields && Array.isArray(fields.grid) && typeof fields.grid[0] === 'string';
  const rows = isOurForm ? undefined : rowsOfList(fields.grid);
  if (!rows) throw strict;
  const { board, warnings } = readRows(rows, genreIn(fields, genres, given));
  checkBoardKind(text.replaceAll('"', ''));
  for (const [key, side] of Object.entries({
    rows: board.height,
    cols: board.width,
    columns: board.width,
    size: board.width,
  }))
    if (typeof fields[key] === 'number' && fields[key] !== side)
      refuse(
        `"${key}" is ${fields[key]}, but the grid is ${board.width} wide and ${board.height} high`,
      );
  const typed = writePuzzle(board);
  const mended = { ...typed, ...fields, genre: typed.genre, grid: typed.grid };
  return { ...readJsonText(text, genres, mended), warnings };
}

/** The lines that a puzzle's JSON holds beside it. Readers pass them over, as they are often the answer. */
export function drawingInJson(text: string, board: Board): Marks | undefined {
  const { paths, drawing = paths } = fieldsIn(text);
  const read = drawing ? attempt(() => readDrawing(board, drawing).marks) : undefined;
  return read instanceof Error || !read?.some(Boolean) ? undefined : read;
}
