// JSON that is nearly ours, or another program's.
import type { Board } from '../core/board.ts';
import { ThroughlineError } from '../core/errors.ts';
import type { Genre } from '../core/genre.ts';
import type { Marks } from '../core/marks.ts';
import { eitherOf } from '../core/words.ts';
import { readDrawing } from './drawing.ts';
import { genreKnownAs } from './foreign/names.ts';
import { readZipJson } from './foreign/zip-json.ts';
import { readGrid } from './grid/read.ts';
import { readJsonText } from './json-text.ts';
import { writePuzzle } from './json.ts';
import { attempt, type Reading } from './reading.ts';

type Fields = Readonly<Record<string, unknown>>;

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

/** Our own JSON; or the same without its genre or its size, or with each row as a list of cells; or a Zip archive's. */
export function readLooseJson(text: string, genres: readonly Genre[], given?: Genre): Reading {
  const strict = attempt(() => readJsonText(text, genres));
  if (!(strict instanceof Error)) return strict;
  const fields = fieldsIn(text);
  const { grid, genre: name } = fields;
  if ('nodes' in fields && 'grid_size' in fields) return readZipJson(fields, genres);
  const isOfLists = Array.isArray(grid) && grid.length > 0 && grid.every(isCellList);
  if (
    !Array.isArray(grid) ||
    (name !== undefined && name !== null && (typeof name !== 'string' || !isOfLists))
  )
    throw strict;

  const genre = genreIn(fields, genres, given);
  const lines = isOfLists
    ? grid.map((row) => row.map((cell) => String(cell ?? '').trim() || '.').join(' '))
    : [];
  const typed = isOfLists
    ? readGrid({ text: [`${grid[0].length}x${grid.length}`, ...lines].join('\n') }, genres, {
        genre,
        hasNoComments: true,
      })
    : undefined;
  const puzzle = typed && writePuzzle(typed.board);
  const mended = { ...puzzle, ...fields, genre: genre.name, grid: puzzle?.grid ?? grid };
  return { ...readJsonText(JSON.stringify(mended), genres), warnings: typed?.warnings };
}

/** The lines that a puzzle's JSON holds beside it. Readers pass them over, as they are often the answer. */
export function drawingInJson(text: string, board: Board): Marks | undefined {
  const { paths, drawing = paths } = fieldsIn(text);
  const read = drawing ? attempt(() => readDrawing(board, drawing).marks) : undefined;
  return read instanceof Error || !read?.some(Boolean) ? undefined : read;
}
