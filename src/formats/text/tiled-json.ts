import * as v from 'valibot';
import { BLANK } from '../../core/board.ts';
import type { Board, Genre } from '../../core/genre.ts';
import { counted } from '../../core/words.ts';
import { copyOf, isSameLayout, type Layout } from '../../grid/layout.ts';
import { namedLayout } from '../../grid/tilings/boards.ts';
import { isTilingName } from '../../grid/tilings/names.ts';
import {
  boardOfLayout,
  checkCount,
  genreNamed,
  LARGEST_CLUE,
  readEdge,
  refuse,
  validated,
} from './reading.ts';

/** A board of any cells, in place of a width, a height and a grid. */
export interface TiledFields extends Layout {
  /** A number or null for each cell. */
  readonly clues: readonly (number | null)[];
}

const DOTS = '"dots" must be a list of points, each [x, y]';
const CELLS = '"cells" must be a list of cells, each a list of the indices of its dots';
const CLUES =
  '"clues" must be a list with a whole number from 0 for each cell, or null for a blank';
const WALLS = '"walls" must be a list of edges, each the indices of two cells';
const CONNECTORS = 'only a board of squares has bridges or warps';

// A schema for each number would take longer than solving does.
const dot = v.custom<readonly [number, number]>(
  (item) =>
    Array.isArray(item) &&
    item.length === 2 &&
    Number.isFinite(item[0]) &&
    Number.isFinite(item[1]),
  DOTS,
);
const cell = v.custom<readonly number[]>(
  (item) => Array.isArray(item) && [...item].every(Number.isInteger),
  CELLS,
);
const clue = v.custom<number | null>(
  (item) =>
    item === null || (Number.isInteger(item) && Number(item) >= 0 && Number(item) <= LARGEST_CLUE),
  CLUES,
);
const index = v.pipe(v.number(WALLS), v.integer(WALLS));
const schema = v.object(
  {
    genre: v.string('"genre" must be text'),
    dots: v.array(dot, DOTS),
    cells: v.array(cell, CELLS),
    clues: v.array(clue, CLUES),
    walls: v.nullish(v.array(v.strictTuple([index, index], WALLS), WALLS), []),
    bridges: v.nullish(v.strictTuple([], CONNECTORS)),
    warps: v.nullish(v.strictTuple([], CONNECTORS)),
    cover: v.nullish(v.boolean('"cover" must be true or false'), true),
    tiling: v.optional(v.unknown()),
    outline: v.optional(v.unknown()),
  },
  ({ expected }) => `${expected} is missing`,
);

/** Also if it lacks one of the three lists, so that the refusal names that. A square puzzle may have a stray field of one such name. */
export function isTiledJson(json: unknown): json is object {
  if (typeof json !== 'object' || json === null) return false;
  if ('outline' in json && 'clues' in json && !('grid' in json)) return true;
  const hasMost = ['dots', 'cells', 'clues'].filter((name) => name in json).length >= 2;
  return 'dots' in json
    ? hasMost || !('grid' in json)
    : hasMost && !('grid' in json || 'width' in json);
}

/** The dots and cells of a named board may be left out. */
function layoutNamedIn(json: object): Layout | undefined {
  const { tiling, outline } = json as Record<string, unknown>;
  return typeof tiling === 'string' && typeof outline === 'string'
    ? namedLayout(tiling, outline)
    : undefined;
}

/** Leaves them out of puzzle JSON, for storage. They are twenty times as long as the rest. */
export function withoutNamedLayout(puzzle: object): object {
  const { dots: _dots, cells: _cells, ...rest } = puzzle as Partial<Layout>;
  return 'outline' in puzzle ? rest : puzzle;
}

/** A name is kept only if it is one of ours, and an outline only if it gives just these dots and cells. */
function layoutIn({ dots, cells, tiling: name, outline }: v.InferOutput<typeof schema>): Layout {
  const tiling = typeof name === 'string' && name.toLowerCase();
  if (!isTilingName(tiling)) return { dots, cells };
  const named = typeof outline === 'string' ? namedLayout(tiling, outline) : undefined;
  return named && isSameLayout(named, { ...named, dots, cells }) ? named : { tiling, dots, cells };
}

/** The lists are long, so it says which item is at fault. */
function describeIssue({ message, path }: v.BaseIssue<unknown>): string {
  const item = path?.at(1);
  return item && message !== CONNECTORS
    ? `${message}, and item ${String(item.key)} is not`
    : message;
}

export function readTiledPuzzle(json: object, genres: readonly Genre[]): Board {
  if ('grid' in json)
    refuse('this has both a "grid" and "dots", so it could be two boards; remove one of them');
  for (const [name, list] of Object.entries(json)) if (Array.isArray(list)) checkCount(list, name);
  const parsed = v.safeParse(schema, { ...layoutNamedIn(json), ...json }, { abortEarly: true });
  if (!parsed.success) refuse(describeIssue(parsed.issues[0]));
  const { genre, cells, clues, walls, cover } = parsed.output;
  const board = boardOfLayout(genreNamed(genre, genres), layoutIn(parsed.output));
  if (clues.length !== cells.length)
    refuse(`there are ${counted(cells.length, 'cell')}, but "clues" lists ${clues.length}`);
  board.clues.set(clues.map((each) => each ?? BLANK));
  if (walls.length > 0 && !board.genre.shaping) refuse(`${board.genre.title} has no walls`);
  return validated({ ...board, cover, walls: walls.map((wall) => readEdge(board, wall, 'wall')) });
}

export function writeTiledFields(layout: Layout, clues: Int32Array): TiledFields {
  return {
    ...copyOf(layout),
    clues: Array.from(clues, (each) => (each === BLANK ? null : each)),
  };
}
