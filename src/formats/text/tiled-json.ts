import * as v from 'valibot';
import { BLANK } from '../../core/board.ts';
import type { Board, Genre } from '../../core/genre.ts';
import { counted } from '../../core/words.ts';
import type { Layout } from '../../grid/layout.ts';
import { namedLayout } from '../../grid/tilings/boards.ts';
import { isTilingName } from '../../grid/tilings/names.ts';
import { boardOfLayout, genreNamed, LARGEST_CLUE, refuse, validated } from './reading.ts';

/** A board of any cells, in place of a width, a height and a grid. */
export interface TiledFields extends Layout {
  /** A number or null for each cell. */
  readonly clues: readonly (number | null)[];
}

const DOTS = '"dots" must be a list of points, each [x, y]';
const CELLS = '"cells" must be a list of cells, each a list of the indices of its dots';
const CLUES = '"clues" must be a list with a whole number or null for each cell';

const coordinate = v.pipe(v.number(DOTS), v.finite(DOTS));

const schema = v.object(
  {
    genre: v.string('"genre" must be text'),
    dots: v.array(v.strictTuple([coordinate, coordinate], DOTS), DOTS),
    cells: v.array(v.array(v.pipe(v.number(CELLS), v.integer(CELLS)), CELLS), CELLS),
    clues: v.array(
      v.nullable(
        v.pipe(
          v.number(CLUES),
          v.integer(CLUES),
          v.minValue(0, CLUES),
          v.maxValue(LARGEST_CLUE, CLUES),
        ),
      ),
      CLUES,
    ),
    tiling: v.optional(v.unknown()),
    outline: v.optional(v.unknown()),
  },
  ({ expected }) => `${expected} is missing`,
);

export function isTiledJson(json: unknown): json is object {
  return typeof json === 'object' && json !== null && 'dots' in json && !('grid' in json);
}

/** A name is kept only if it is one of ours, and an outline only if it gives just these dots and cells. */
function layoutIn({ dots, cells, tiling, outline }: v.InferOutput<typeof schema>): Layout {
  if (!isTilingName(tiling)) return { dots, cells };
  const named = typeof outline === 'string' ? namedLayout(tiling, outline) : undefined;
  const isSame =
    named && JSON.stringify([named.dots, named.cells]) === JSON.stringify([dots, cells]);
  return isSame ? named : { tiling, dots, cells };
}

export function readTiledPuzzle(json: object, genres: readonly Genre[]): Board {
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  if (!parsed.success) refuse(parsed.issues[0].message);
  const { genre, cells, clues } = parsed.output;
  const board = boardOfLayout(genreNamed(genre, genres), layoutIn(parsed.output));
  if (clues.length !== cells.length)
    refuse(`there are ${counted(cells.length, 'cell')}, but "clues" lists ${clues.length}`);
  board.clues.set(clues.map((clue) => clue ?? BLANK));
  return validated(board);
}

/** They are copies, as other boards share the layout. */
export function writeTiledFields(
  { tiling, outline, dots, cells }: Layout,
  clues: Int32Array,
): TiledFields {
  return {
    ...(tiling && { tiling }),
    ...(outline && { outline }),
    dots: dots.map(([x, y]) => [x, y]),
    cells: cells.map((cell) => [...cell]),
    clues: Array.from(clues, (clue) => (clue === BLANK ? null : clue)),
  };
}
