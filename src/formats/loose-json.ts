// JSON that is nearly ours, or another program's.
import type { Board } from '../core/board.ts';
import { ThroughlineError } from '../core/errors.ts';
import type { Genre } from '../core/genre.ts';
import type { Marks } from '../core/marks.ts';
import { eitherOf } from '../core/words.ts';
import { readDrawing } from './drawing.ts';
import { genreKnownAs } from './genre-names.ts';
import { readZipJson } from './foreign/zip-json.ts';
import { widthOf } from './grid/cells.ts';
import { readGrid } from './grid/read.ts';
import { readJsonText } from './json-text.ts';
import { writePuzzle } from './json.ts';
import { attempt, quoted, refuse, type Reading } from './reading.ts';

type Fields = Readonly<Record<string, unknown>>;

const SHAPING = /block|hole|obstacle|barrier|wall|disabled|missing/;

/** With their keys in lower case. */
function fieldsIn(text: string): Fields {
  try {
    const entries = Object.entries(JSON.parse(text) as object);
    return Object.fromEntries(entries.map(([key, value]) => [key.toLowerCase(), value]));
  } catch {
    return {};
  }
}

function genreIn({ genre, game }: Fields, genres: readonly Genre[], given?: Genre): Genre {
  const name = genre ?? game;
  if (typeof name === 'string') return genreKnownAs(name, genres);
  if (given) return given;
  throw new ThroughlineError(
    'genre-needed',
    `"genre" is missing, so this does not say whether it is ${eitherOf(genres.map(({ title }) => title))}`,
  );
}

function isCellList(row: unknown): row is unknown[] {
  return (
    Array.isArray(row) &&
    row.every((cell) => cell === null || /^(string|number)$/.test(typeof cell))
  );
}

/** To pass over such a field would be to read another board. */
function checkNoOtherShaping(fields: Fields): void {
  const [key] =
    Object.entries(fields).find(
      ([name, value]) =>
        name !== 'walls' && SHAPING.test(name) && Array.isArray(value) && value.length > 0,
    ) ?? [];
  if (key)
    refuse(
      `this seems to be another program’s JSON, and its ${quoted(key)} cannot be read; write holes as # in the grid, and walls as "walls"`,
    );
}

/** With a size, so that no row is taken for anything else. */
function asTypedGrid(grid: readonly unknown[]): string {
  const rows = grid.map((row) =>
    Array.isArray(row)
      ? row.map((cell) => String(cell ?? '').trim() || '.').join(' ')
      : String(row),
  );
  return [
    `${Array.isArray(grid[0]) ? grid[0].length : widthOf(rows[0])}x${rows.length}`,
    ...rows,
  ].join('\n');
}

/** Our own JSON; or the same without its genre, or with each row as a list of cells; or a Zip archive's. */
export function readLooseJson(text: string, genres: readonly Genre[], given?: Genre): Reading {
  const strict = attempt(() => readJsonText(text, genres));
  if (!(strict instanceof Error)) return strict;
  const fields = fieldsIn(text);
  if (fields.throughline === 'book')
    refuse(
      'this is a book’s manifest, not a puzzle; open it on the Print page, or give it to `book` with --reprint or --avoid',
    );
  if (fields.throughline === 'progress')
    refuse(
      'this is exported progress, not a puzzle; in the game, choose More and then Import progress',
    );
  const grid: unknown[] = Array.isArray(fields.grid) ? fields.grid : [];
  const isZip = 'nodes' in fields && 'grid_size' in fields;
  const lacksGenre = !('genre' in fields) && grid.every((row) => typeof row === 'string');
  if (!isZip && !(grid.length > 0 && (lacksGenre || grid.every(isCellList)))) throw strict;
  checkNoOtherShaping(fields);
  if (isZip) return readZipJson(fields, genres);

  const genre = genreIn(fields, genres, given);
  const { board, warnings } = readGrid({ text: asTypedGrid(grid) }, genres, {
    genre,
    hasNoComments: true,
  });
  const typed = writePuzzle(board);
  const mended = { ...typed, ...fields, genre: typed.genre, grid: typed.grid };
  return { ...readJsonText(JSON.stringify(mended), genres), warnings };
}

/** The lines that a puzzle's JSON holds beside it. Readers pass them over, as they are often the answer. */
export function drawingInJson(text: string, board: Board): Marks | undefined {
  const { paths, drawing = paths } = fieldsIn(text);
  const read = drawing ? attempt(() => readDrawing(board, drawing).marks) : undefined;
  return read instanceof Error || !read?.some(Boolean) ? undefined : read;
}
