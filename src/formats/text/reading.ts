import {
  asSquare,
  BLANK,
  blankBoard,
  describeCell,
  LONGEST_SIDE,
  tiledBoard,
  withHoles,
  type Board,
  type SquareBoard,
} from '../../core/board.ts';
import { ThroughlineError } from '../../core/errors.ts';
import type { Genre, Level } from '../../core/genre.ts';
import type { Marks } from '../../core/marks.ts';
import { eitherOf } from '../../core/words.ts';
import { faultInLayout } from '../../grid/layout-faults.ts';
import { copyOf, MOST_CELLS, type Layout } from '../../grid/layout.ts';
import type { Size } from '../../grid/polygons.ts';
import { recentMeshOf } from '../../grid/tiled-mesh.ts';

export const LARGEST_CLUE = 999_999;
/** Of one puzzle's text. */
export const MOST_CHARACTERS = 1 << 20;
/** A text that lists dots and cells is far longer, above all if it is indented. */
export const MOST_TILED_CHARACTERS = 16 << 20;

/** Areas are worked out from coordinates, and must neither overflow nor vanish. */
const LARGEST_COORDINATE = 1e100;

/** Ends the refusal of a format that cannot hold a tiled board. */
export const TILED_FORMATS = 'JSON, a link, SVG or a web page can hold this one';

/** A puzzle as a reader found it, with whatever else its format holds. */
export interface Reading {
  readonly board: Board;
  readonly marks?: Marks;
  readonly id?: string | number;
  readonly level?: Level;
  readonly title?: string;
  readonly author?: string;
  /** What the reader passed over, or how it took a mark. None leaves the board in doubt. */
  readonly warnings?: readonly string[];
}

/** A text that could be other boards than one. A page can show them, and let its user choose. */
export class AmbiguousText extends ThroughlineError {
  /** The message without its advice on mending the text. */
  readonly question: string;
  readonly readings: readonly Reading[];

  constructor(question: string, advice: string, readings: readonly Reading[]) {
    super('invalid-puzzle', `${question}; ${advice}`);
    this.question = question;
    this.readings = readings;
  }
}

export function refuse(message: string): never {
  throw new ThroughlineError('invalid-puzzle', message);
}

export function refuseLength(): never {
  throw new ThroughlineError(
    'too-large',
    'this is larger than the limit of 1 MB for one puzzle, or 16 MB for a tiled one',
  );
}

export function cannotHold(message: string): never {
  throw new ThroughlineError('cannot-convert', message);
}

/** Returns a refusal instead of throwing it. Any other exception is a fault of ours, and goes on. */
export function attempt<Value>(read: () => Value): Value | ThroughlineError {
  try {
    return read();
  } catch (error) {
    if (error instanceof ThroughlineError) return error;
    throw error;
  }
}

export function withWarnings(reading: Reading, more: readonly string[]): Reading {
  return { ...reading, warnings: [...(reading.warnings ?? []), ...more] };
}

export function rowsOf<Cell>(cells: readonly Cell[], width: number): Cell[][] {
  return Array.from({ length: cells.length / width }, (_, row) =>
    cells.slice(row * width, (row + 1) * width),
  );
}

/** A user's text, cut short enough for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 24 ? `${text.slice(0, 24)}…` : text);
}

export function genreNamed(name: string, genres: readonly Genre[]): Genre {
  const wanted = name.trim().toLowerCase();
  return (
    genres.find((genre) => genre.name === wanted) ??
    refuse(`the genre ${quoted(name)} is not ${eitherOf(genres.map((genre) => genre.name))}`)
  );
}

export function checkSize({ width, height }: Size, name: string = `${width}×${height}`): void {
  if (Math.max(width, height) > LONGEST_SIDE) {
    const limit = `${LONGEST_SIDE}×${LONGEST_SIDE}`;
    throw new ThroughlineError('too-large', `${name} is larger than the limit of ${limit}`);
  }
  if (!(Math.min(width, height) >= 1)) refuse(`a board of ${width}×${height} has no cells`);
}

/** Every reader gets its board here, so that the limit comes before any allocation. */
export function boardOfSize(genre: Genre, size: Size): SquareBoard {
  checkSize(size);
  return blankBoard(genre, size);
}

const MOST_LISTED = new Map([
  ['cells', MOST_CELLS],
  ['clues', MOST_CELLS],
  ['dots', 100_000],
]);

export function checkCount(list: readonly unknown[], noun: string): void {
  const most = MOST_LISTED.get(noun) ?? Infinity;
  if (list.length > most)
    throw new ThroughlineError(
      'too-large',
      `${list.length} ${noun} are more than the limit of ${most}`,
    );
}

function checkScale({ dots }: Layout): void {
  const farthest = dots.reduce((most, [x, y]) => Math.max(most, Math.abs(x), Math.abs(y)), 0);
  if (farthest > LARGEST_COORDINATE || (farthest > 0 && farthest < 1 / LARGEST_COORDINATE))
    refuse(
      `the largest coordinate is ${farthest}, but must be from ${1 / LARGEST_COORDINATE} to ${LARGEST_COORDINATE}; scale the dots`,
    );
}

export function checkTakesTilings({ title, limits }: Genre): void {
  if (limits.tilings.length === 0) refuse(`${title} is played only on squares`);
}

/** The same as `boardOfSize`, for a board of any cells. */
export function boardOfLayout(genre: Genre, layout: Layout): Board {
  checkTakesTilings(genre);
  checkCount(layout.cells, 'cells');
  checkCount(layout.dots, 'dots');
  const known = recentMeshOf(layout)?.layout;
  if (known) return tiledBoard(genre, known);
  checkScale(layout);
  const fault = faultInLayout(layout);
  return fault ? refuse(fault) : tiledBoard(genre, copyOf(layout));
}

export const HOLE = '#';

/** A reader adds holes here, so that a genre that has none refuses them in one way. */
export function withReadHoles<Read extends Board>(
  board: Read,
  holes: readonly number[],
): Read | SquareBoard {
  if (holes.length === 0) return board;
  if (!board.genre.shaping)
    refuse(
      `${describeCell(board, holes[0])} is a hole (${HOLE}), but ${board.genre.title} has no holes`,
    );
  const numbered = holes.find((hole) => board.clues[hole] !== BLANK);
  if (numbered !== undefined)
    refuse(`${describeCell(board, numbered)} is a hole, but has a number`);
  return withHoles(asSquare(board), holes);
}

/** A cell as grids write it. */
export function tokenOf({ clues, graph }: Board, cell: number): string {
  return graph.isHole(cell) ? HOLE : clues[cell] === BLANK ? '.' : String(clues[cell]);
}

/** Every reader ends here, so that no format lets in what another would refuse. */
export function validated<Read extends Board>(board: Read): Read {
  const { genre, walls, cover } = board;
  if (walls.length > 0 && !genre.shaping) refuse(`${genre.title} has no walls`);
  if (!cover && !genre.withCover) refuse(`${genre.title} has no rule that lets cells stay empty`);
  const fault = genre.faultInClues(board);
  if (fault !== undefined) refuse(fault);
  return { ...board, walls: [...new Set(walls)].toSorted((first, second) => first - second) };
}
