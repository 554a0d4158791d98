// The boards that a table allows, given its size and a genre's rules.
import type { Board, Size } from '../../core/board.ts';
import { ThroughlineError } from '../../core/errors.ts';
import type { Genre } from '../../core/genre.ts';
import { attempt, quoted, rowsOf } from '../reading.ts';
import {
  boardOf,
  isBlankMark,
  NO_VALUE,
  sizeOf,
  standInForBlank,
  strayCell,
  oddRow,
  without,
  withoutWalls,
  type Rows,
  type Table,
} from './cells.ts';
import { fits } from './heading.ts';

export interface Candidate extends Table {
  readonly board: Board;
  readonly warnings: readonly string[];
}

export interface Failure {
  readonly fault: ThroughlineError;
  /** The table that passes the most checks is nearest to what was meant, and gives the message. */
  readonly checksPassed: number;
}

export function describeSize({ width, height }: Size): string {
  return `${width} wide and ${height} high`;
}

/** The rectangle of a table that has anything in it. */
function filledPart(rows: Rows): Size & { top: number; left: number } {
  const isFilled = (row: readonly string[]): boolean => row.some(Boolean);
  const filled = rows.filter(isFilled);
  if (filled.length === 0) return { ...sizeOf(rows), top: 0, left: 0 };
  const top = rows.findIndex(isFilled);
  const left = Math.min(...filled.map((row) => row.findIndex(Boolean)));
  const right = Math.max(...filled.map((row) => row.findLastIndex(Boolean)));
  return { top, left, width: right + 1 - left, height: rows.findLastIndex(isFilled) + 1 - top };
}

/** The first and last places in `room` at which a `side` can start, and take in all that is filled. */
function starts(start: number, filled: number, side: number, room: number): number[] {
  const [first, last] = [Math.max(0, start + filled - side), Math.min(start, room - side)];
  return first > last ? [] : [...new Set([first, last])];
}

/** Where blanks are written as nothing, the empty rows and columns at the edges may or may not be part of the board. */
function croppings(table: Table): Table[] {
  const { rows, size, layout } = table;
  const [whole, filled] = [sizeOf(rows), filledPart(rows)];
  const cells = rows.flat();
  // A size lets a spreadsheet leave off the empty fields at the ends of its rows.
  const isPadded =
    layout === 'spaced' || (size && !layout && cells.includes('') && !cells.some(isBlankMark));
  if (!isPadded && rows.some((row) => row.some(Boolean) && row.length < filled.left + filled.width))
    return [table];
  const side = Math.max(filled.width, filled.height);
  const unsized = layout
    ? [layout === 'spaced' ? filled : whole]
    : [whole, { width: side, height: side }, filled];
  const cropped = (size?.sizes ?? unsized).flatMap(({ width, height }) =>
    starts(filled.top, filled.height, height, whole.height).flatMap((top) =>
      starts(filled.left, filled.width, width, Math.max(isPadded ? width : 0, whole.width)).map(
        (left) => {
          const part = rows
            .slice(top, top + height)
            .map((row) => Array.from({ length: width }, (_, at) => row[left + at] ?? ''));
          const isSmaller = !size && !layout && width * height < whole.width * whole.height;
          return isSmaller
            ? without(table, 'an empty row or column at its edge', part)
            : { ...table, rows: part };
        },
      ),
    ),
  );
  return cropped.length > 0 ? cropped : [table];
}

function wrongSize({ rows, size }: Table): string | undefined {
  const { width, height } = sizeOf(rows);
  if (!size || fits({ width, height }, size)) return undefined;
  const isList =
    width <= 5 &&
    /^\d+ [\d ]+$/.test(size.text) &&
    size.sizes.every((each) => each.width !== width);
  return `the size is given as ${quoted(size.text)}, but the rows below are ${describeSize({ width, height })}; ${
    isList
      ? 'if this is a list of positions, write it as a grid, with . for each blank'
      : 'mend whichever is wrong'
  }`;
}

function judge(table: Table, genre: Genre, warnings: string[]): Candidate | Failure {
  const message = strayCell(table.rows) ?? oddRow(table.rows) ?? wrongSize(table);
  if (message) {
    const checksPassed = strayCell(table.rows) ? 0 : oddRow(table.rows) ? 1 : 2;
    return {
      fault: new ThroughlineError('invalid-puzzle', message),
      checksPassed: table.size?.mayBeRow ? -1 : checksPassed,
    };
  }
  let { rows } = table;
  // The strokes inside a drawing are walls, or else an attempt at its loop.
  if (table.layout === 'drawn' && rows.flat().some((cell) => cell !== withoutWalls(cell))) {
    const hasWalls = genre.extras.includes('walls');
    if (!hasWalls) rows = rows.map((row) => row.map(withoutWalls));
    warnings.push(
      hasWalls
        ? 'the lines that stand out between cells are taken for walls'
        : 'the lines drawn on the board are left out',
    );
  }
  const board = attempt(() => boardOf(rows, genre));
  return board instanceof Error
    ? { fault: board, checksPassed: 3 }
    : { ...table, rows, board, warnings };
}

export function boardsOf(table: Table, genre: Genre): (Candidate | Failure)[] {
  const { top, left, width, height } = filledPart(table.rows);
  const filled = table.rows.slice(top, top + height).map((row) => row.slice(left, left + width));
  const standIn = standInForBlank(filled, genre);
  const writesBlanks =
    !filled.some((row) => row.includes('')) && filled.some((row) => row.some(isBlankMark));
  if (standIn === undefined && !writesBlanks)
    return croppings(table).map((each) => judge(each, genre, []));
  // Where blanks are written out, whatever is empty around them is padding.
  const rows =
    standIn === undefined
      ? filled
      : filled.map((row) =>
          row.map((cell) =>
            withoutWalls(cell) === standIn ? `.${cell.slice(standIn.length)}` : cell,
          ),
        );
  const warnings =
    standIn && !NO_VALUE.test(standIn) ? [`${quoted(standIn)} is taken for a blank`] : [];
  return [
    judge({ ...table, rows, breaks: table.breaks?.map((row) => row - top) }, genre, warnings),
  ];
}

function turned(rows: Rows): Rows {
  return rows[0].map((_, column) => rows.map((row) => row[column]));
}

/** Cuts above each of some rows, or with none, at each empty row. */
function cut(rows: Rows, breaks: readonly number[]): Rows[] {
  const parts: (readonly string[])[][] = [[]];
  for (const [at, row] of rows.entries()) {
    const isEmpty = !row.some(Boolean);
    const isCut = breaks.length > 0 ? breaks.includes(at) : isEmpty;
    if (isCut) parts.push([]);
    if (!(isCut && isEmpty)) parts[parts.length - 1].push(row);
  }
  return parts.filter(({ length }) => length > 0);
}

/** The boards that a candidate would be, if its gaps, or its empty rows or columns, stood between puzzles. */
export function boardsApart({ rows, size, layout, breaks = [], board }: Candidate): Board[] {
  const { width, height, genre } = board;
  if (size || (layout && breaks.length === 0)) return [];
  // Among empty cells, an empty row is one of blanks, unless it cuts an oblong the short way.
  const hasMarks = rows.flat().some(isBlankMark);
  const across = breaks.length > 0 || hasMarks || height > width ? cut(rows, breaks) : [rows];
  const parts =
    across.length === 1 && (hasMarks || width > height)
      ? cut(turned(rows), []).map(turned)
      : across;
  const side = Math.sqrt(width);
  const isOneLine = (part: Rows): boolean =>
    part.length === 1 && side > 3 && Number.isInteger(side);
  const boards =
    parts.length < 2
      ? []
      : parts.map((part) =>
          attempt(() => boardOf(isOneLine(part) ? rowsOf(part[0], side) : part, genre)),
        );
  return boards.every((each): each is Board => !(each instanceof Error)) ? boards : [];
}
