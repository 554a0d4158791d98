import { isSquare, tiledBoard, type Board } from '../../core/board.ts';
import { ThroughlineError } from '../../core/errors.ts';
import type { Genre } from '../../core/genre.ts';
import { MOST_CELLS } from '../../grid/layout.ts';
import type { Size } from '../../grid/polygons.ts';
import { namedLayout } from '../../grid/tilings/boards.ts';
import { isLoopySize, loopyOutline, sizeInLoopy } from '../../grid/tilings/loopy.ts';
import type { TilingName } from '../../grid/tilings/names.ts';
import {
  boardOfSize,
  cannotHold,
  genreNamed,
  refuse,
  GENERAL_FORMATS,
  validated,
  type Reading,
} from './reading.ts';
import { readRuns, writeRuns } from './runs.ts';

const GAME_ID = /^(?:sgtpuzzles:loopy:)?(\d+)(?:x(\d+))?(?:t(\d+))?(?:d\w)?([:#])(\S+)$/i;

/** Loopy opens no smaller board, though its IDs can describe one. */
export const SHORTEST_LOOPY_SIDE = 3;

export function isLoopyId(text: string): boolean {
  return GAME_ID.test(text);
}

/** Loopy's grids, by the number of their type. */
const TYPES: Readonly<Partial<Record<number, TilingName>>> = {
  1: 'triangles',
  2: 'hexagons',
  3: 'snub-squares',
  4: 'cairo',
  5: 'great-hexagons',
  6: 'octagons',
  7: 'kites',
  8: 'florets',
  9: 'dodecagons',
  10: 'great-dodecagons',
  13: 'great-great-dodecagons',
  14: 'kagome',
  15: 'compass-dodecagons',
};

/** Their IDs describe a patch of a tiling that never repeats. */
const APERIODIC_TYPES: Readonly<Partial<Record<number, string>>> = {
  11: 'Penrose’s kites and darts',
  12: 'Penrose’s rhombs',
  16: 'hats',
  17: 'spectres',
};

/** What comes before the clues. Without it, Loopy lays triangles out in an older way. */
function prefixOf(tiling: string | undefined): string {
  return tiling === 'triangles' ? '0_' : '';
}

function refuseType(type: number): never {
  const name = APERIODIC_TYPES[type];
  return refuse(
    `this grid of Loopy’s cannot be read: it is ${name ? `${name} (type ${type}), which only Loopy can lay out from an ID` : `of type ${type}, which is not known`}`,
  );
}

function boardOfRepeats(genre: Genre, tiling: TilingName, size: Size): Board {
  const name = `${size.width}×${size.height} ${tiling}`;
  if (!isLoopySize(tiling, size)) refuse(`${name} is smaller than any such board of Loopy’s`);
  const layout = namedLayout(tiling, loopyOutline(size));
  if (layout) return tiledBoard(genre, layout);
  throw new ThroughlineError(
    'too-large',
    `Loopy’s ${name} is larger than the limit of ${MOST_CELLS} cells`,
  );
}

export function readLoopyId(text: string, genres: readonly Genre[]): Reading {
  const [, width, height = width, digits = '0', separator, body] =
    GAME_ID.exec(text) ?? refuse('this is not a Loopy ID');
  const type = Number(digits);
  const tiling = type === 0 ? undefined : (TYPES[type] ?? refuseType(type));
  if (separator === '#')
    refuse('this is a seed, not a puzzle; in Loopy, copy the ID under Game, Specific instead');
  const prefix = prefixOf(tiling);
  if (!body.startsWith(prefix))
    refuse(
      `this grid of Loopy’s cannot be read: it is an older layout of triangles, with no ${prefix} after the colon`,
    );
  const genre = genreNamed('slitherlink', genres);
  const size = { width: Number(width), height: Number(height) };
  const board = tiling ? boardOfRepeats(genre, tiling, size) : boardOfSize(genre, size);
  board.clues.set(readRuns(body.slice(prefix.length), board.clues.length, 'cell'));
  return { board: validated(board) };
}

export function writeLoopyId(board: Board): string {
  const { genre, clues, mesh } = board;
  if (genre.name !== 'slitherlink')
    cannotHold(`a Loopy ID holds only Slitherlink, not ${genre.title}`);
  const { tiling, outline = '' } = mesh.layout ?? {};
  const { width, height } = isSquare(board)
    ? board
    : (sizeInLoopy(outline) ??
      cannotHold(`a Loopy ID holds a tiled board only if it came from Loopy; ${GENERAL_FORMATS}`));
  const type = Object.keys(TYPES).find((each) => TYPES[Number(each)] === tiling) ?? 0;
  return `${width}x${height}t${type}:${prefixOf(tiling)}${writeRuns(clues)}`;
}
