// What a cell may look like, and the board that rows of cells make.
import { BLANK, describeCell, type Board, type Size } from '../../core/board.ts';
import type { Genre } from '../../core/genre.ts';
import { DOWN, NONE, RIGHT } from '../../core/lattice.ts';
import { counted } from '../../core/words.ts';
import {
  boardOfSize,
  HOLE,
  LARGEST_CLUE,
  quoted,
  refuse,
  validated,
  withReadHoles,
} from '../reading.ts';

export type Rows = readonly (readonly string[])[];

/** A size that a text states. */
export interface StatedSize {
  /** Any of these fits. People give the sides in either order. */
  readonly sizes: readonly Size[];
  /** Whether it is a line such as `4x3`, whose order decides if both would fit. */
  readonly isWidthFirst?: boolean;
  /** Whether its line could as well be the first row. */
  readonly mayBeRow?: boolean;
  readonly text: string;
}

/** One way to read a text as rows of cells. They may yet prove ragged, or against the rules. */
export interface Table {
  readonly rows: Rows;
  readonly size?: StatedSize | undefined;
  /** What it leaves out that another table may take for cells. */
  readonly leftOut?: readonly string[];
  /** A frame or a drawing shows where the board ends, which bare spaces and a spreadsheet's fields do not. */
  readonly layout?: 'framed' | 'drawn' | 'spaced' | undefined;
  /** The rows that have a gap or a rule above them. */
  readonly breaks?: readonly number[] | undefined;
}

/** A blank, a number, a letter or a hole; and then `_` for a wall below it, and `|` for one to its right. */
const CELL = /^(?:(__|\.\.|--|[._·•–−-])|(\d+)(?:[.,]0+|\.)?|(\p{L})|#)(_?\|?|\|_)$/u;

/** What programs and people write for a blank, though it is no cell in any genre. */
export const NO_VALUE =
  /^([-−]1([.,]0+|\.)?|n\/?a|nan|none|null|nil|undefined|xx|[*?+~=×∙□○◦⬜⬛—])$/iu;

/** What to say of something that is no cell. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/^\(\d+$/, '; a list of positions cannot be read, so write it as a grid, with . for each blank'],
  [/\|/, '; a wall comes straight after its cell, and then a space, as in "3| ."'],
  [/\p{L}{2}/u, '; if that line is a title or a note, put an empty line between it and the grid'],
];

/** A spreadsheet's empty field counts. */
export function isCell(text: string): boolean {
  return text === '' || CELL.test(text) || NO_VALUE.test(text);
}

export function isBlankMark(text: string): boolean {
  return text === '.' || Boolean(CELL.exec(text)?.[1]);
}

export function isWrittenBlank(text: string): boolean {
  return isBlankMark(text) || NO_VALUE.test(text);
}

export function withoutWalls(cell: string): string {
  return cell.length > 1 ? cell.replace(/(?<=.)(_\|?|\|_?)$/, '') : cell;
}

/** The table with something left out at its top or its left. */
export function without(table: Table, what: string, rows: Rows): Table {
  const breaks = table.breaks?.map((row) => row + rows.length - table.rows.length);
  return {
    ...table,
    rows,
    breaks: breaks?.filter((row) => row > 0),
    leftOut: [...(table.leftOut ?? []), what],
  };
}

export function sizeOf(rows: Rows): Size {
  return { width: Math.max(0, ...rows.map(({ length }) => length)), height: rows.length };
}

/** The length that most of the rows have. */
export function usualWidth(rows: Rows): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].toSorted((one, other) => other[1] - one[1]).at(0)?.[0] ?? 0;
}

/** A mark that is rare may be a slip, or half of a pair, so most must occur more than twice. */
function standsForBlank(mark: string, count: number, cells: number, { numbers }: Genre): boolean {
  if (NO_VALUE.test(mark)) return true;
  const isZero = /^0+([.,]0*)?$/.test(mark);
  const isLetter = /^\p{L}$/u.test(mark);
  switch (numbers) {
    case 'names':
      return (isZero || /^[xo]$/i.test(mark)) && count > 2;
    case 'order':
      return /^x$/i.test(mark) || (isZero && count > 1) || (isLetter && count > 2);
    case 'counts': {
      // An O is more likely a zero. A 4 is a whole loop, so no puzzle has many.
      const isOdd = (isLetter && !/^o$/i.test(mark)) || /^[4-9]$/.test(mark);
      return /^x$/i.test(mark) || (isOdd && count > Math.max(2, cells / 5) && count < cells);
    }
  }
}

/** A grid with none of the usual blanks may write them as one thing that is no clue in its genre, such as 0, -1 or x. */
export function standInForBlank(rows: Rows, genre: Genre): string | undefined {
  if (rows.some((row) => row.some((cell) => cell === '' || isBlankMark(cell)))) return undefined;
  const cells = rows.flat().map(withoutWalls);
  const counts = new Map<string, number>();
  for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  const marks = [...counts].filter(([mark, count]) =>
    standsForBlank(mark, count, cells.length, genre),
  );
  return marks.length === 1 ? marks[0][0] : undefined;
}

export function strayCell(rows: Rows): string | undefined {
  for (const [row, cells] of rows.entries()) {
    const column = cells.findIndex((cell) => cell !== '.' && cell !== '' && !CELL.test(cell));
    if (column < 0) continue;
    const [, advice = ''] = ADVICE.find(([pattern]) => pattern.test(cells[column])) ?? [];
    return `row ${row + 1}, column ${column + 1} holds ${quoted(cells[column])}, which is not a number, a letter, a blank or a hole${advice}`;
  }
  return undefined;
}

export function oddRow(rows: Rows): string | undefined {
  const width = usualWidth(rows);
  const odd = rows.filter(({ length }) => length !== width);
  if (odd.length === 0) return undefined;
  return `row ${rows.indexOf(odd[0]) + 1} has ${counted(odd[0].length, 'cell')}, but ${odd.length === 1 ? 'the others have' : 'most have'} ${width}`;
}

/** Letters get the free numbers in alphabetical order, capitals first. */
function numberLetters(board: Board, cellsByLetter: ReadonlyMap<string, number[]>): void {
  const used = new Set(board.clues);
  let number = 0;
  for (const [letter, cells] of [...cellsByLetter].toSorted(([first], [second]) =>
    first < second ? -1 : 1,
  )) {
    const place = describeCell(board, cells[0]);
    if (board.genre.numbers !== 'names')
      refuse(`${place} holds ${quoted(letter)}, but ${board.genre.title} has no letters`);
    if (cells.length !== 2)
      refuse(
        `${letter} occurs ${cells.length === 1 ? 'only once' : `${cells.length} times`} (first at ${place}), but each letter must occur twice`,
      );
    while (used.has(++number));
    for (const cell of cells) board.clues[cell] = number;
  }
}

/** `rows` is a rectangle of cells. Refuses what the genre's rules do not allow. */
export function boardOf(rows: Rows, genre: Genre): Board {
  const board = boardOfSize(genre, sizeOf(rows));
  const cellsByLetter = new Map<string, number[]>();
  const walls: number[] = [];
  const holes: number[] = [];
  const readCell = (text: string, cell: number): void => {
    const [, , number, letter, sides = ''] = CELL.exec(text) ?? [];
    if (Number(number) > LARGEST_CLUE)
      refuse(`${describeCell(board, cell)} holds a number over ${LARGEST_CLUE}`);
    board.clues[cell] = number ? Number(number) : BLANK;
    if (text.startsWith(HOLE)) holes.push(cell);
    if (letter)
      cellsByLetter
        .set(letter, cellsByLetter.get(letter) ?? [])
        .get(letter)
        ?.push(cell);
    for (const side of sides) {
      const edge = board.lattice.edgeFrom(cell, side === '|' ? RIGHT : DOWN);
      if (edge === NONE && genre.extras.includes('walls'))
        refuse(`the wall at ${describeCell(board, cell)} lies on the border`);
      walls.push(edge);
    }
  };
  // The board begins blank, and so are most cells.
  rows.forEach((row, index) =>
    row.forEach((text, column) => text === '.' || readCell(text, index * board.width + column)),
  );
  numberLetters(board, cellsByLetter);
  return validated({ ...withReadHoles(board, holes), walls });
}
