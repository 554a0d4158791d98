import { BLANK, cluedCells, describeCell, type Board, type Size } from '../../core/board.ts';
import { ThroughlineError } from '../../core/errors.ts';
import type { Genre } from '../../core/genre.ts';
import { DOWN, NONE, RIGHT } from '../../core/lattice.ts';
import { eitherOf } from '../../core/words.ts';
import {
  attempt,
  boardOfSize,
  checkSize,
  HOLE,
  LARGEST_CLUE,
  quoted,
  refuse,
  validated,
  withReadHoles,
} from '../reading.ts';
import { CELL, cellsOf, type Rows } from './cells.ts';
import { LONGEST_ROW, looksLikeComment, withoutComments } from './comments.ts';
import { SIZE_LINE, titleLength } from './titles.ts';
import { MAY_STAY_EMPTY } from './write.ts';

/** A board with so few small numbers may be a slip in one genre, and valid in another only by chance. */
const FEW_CLUES = 9;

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

function sizeOf(rows: Rows): Size {
  return { width: rows[0].length, height: rows.length };
}

function boardOf(rows: Rows, genre: Genre): Board {
  const board = boardOfSize(genre, sizeOf(rows));
  const cellsByLetter = new Map<string, number[]>();
  const walls: number[] = [];
  const holes: number[] = [];
  rows.flat().forEach((text, cell) => {
    const [, , number, letter, sides] = CELL.exec(text) ?? [];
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
  });
  numberLetters(board, cellsByLetter);
  return validated({ ...withReadHoles(board, holes), walls });
}

function describeSize({ width, height }: Size): string {
  return `${width} wide and ${height} high`;
}

function boardFromLines(lines: readonly string[], genre: Genre): Board {
  const [first, ...below] = lines;
  const [, one, cross, other] = SIZE_LINE.exec(first) ?? [];
  const asRow = (): Board => boardOf(cellsOf(lines, false), genre);
  if (one === undefined || below.length === 0) return asRow();

  const sides = [Number(one), Number(other)];
  const matches = ({ width, height }: Size): boolean =>
    [sides, sides.toReversed()].some((each) => each[0] === width && each[1] === height);
  const rows = attempt(() => cellsOf(below, matches({ width: 1, height: below.length })));
  const isSize = !(rows instanceof Error) && matches(sizeOf(rows));
  const withRow = attempt(asRow);
  if (!isSize) {
    const isRow = !(attempt(() => cellsOf(lines, false)) instanceof Error);
    if (isRow && (!cross || !(withRow instanceof Error))) return asRow();
    if (rows instanceof Error) throw rows;
    refuse(
      `the first line, ${quoted(first.trim())}, is neither a row nor the size of the rows below, which are ${describeSize(sizeOf(rows))}`,
    );
  }
  if (withRow instanceof Error) return boardOf(rows, genre);
  if (attempt(() => boardOf(rows, genre)) instanceof Error) return withRow;
  return refuse(
    `the first line, ${quoted(first.trim())}, could be the size or a row, and both make a valid puzzle; ` +
      `put the size first as ${withRow.width}x${withRow.height} if it is a row, or else remove it`,
  );
}

/** By the first way of reading the lines that makes a puzzle. If none does, the first says why. */
function boardFromAny(ways: readonly (readonly string[])[], genre: Genre): Board {
  for (const lines of ways) {
    const board = attempt(() => boardFromLines(lines, genre));
    if (!(board instanceof Error)) return board;
  }
  return boardFromLines(ways[0], genre);
}

function boardOfAnyGenre(ways: readonly (readonly string[])[], genres: readonly Genre[]): Board {
  const readings = genres.map((genre) => attempt(() => boardFromAny(ways, genre)));
  const boards = readings.filter((reading): reading is Board => !(reading instanceof Error));
  const [first] = readings;
  if (
    first instanceof Error &&
    readings.every((each) => each instanceof Error && each.message === first.message)
  )
    throw first;
  if (boards.length === 1) {
    const numbers = cluedCells(boards[0]).map((cell) => boards[0].clues[cell]);
    const isPlain =
      numbers.length > FEW_CLUES ||
      numbers.some((number) => number === 0 || number > 4) ||
      ways[0].some((line) => /[\p{L}|]/u.test(line));
    if (isPlain) return boards[0];
  }
  const titles = (boards.length > 1 ? boards.map(({ genre }) => genre) : genres).map(
    ({ title }) => title,
  );
  throw new ThroughlineError(
    'genre-needed',
    `this grid does not say whether it is ${eitherOf(titles)}`,
  );
}

/** A title that begins with a genre settles it. Otherwise `given` does, or a genre named in the title, or the clues.
 * With `hasNoComments`, every line that begins with a hole is a row. */
export function readGrid(
  text: string,
  title: string,
  genres: readonly Genre[],
  given?: Genre,
  hasNoComments: boolean = false,
): Board {
  // This also undoes a word processor's ellipsis, and full-width digits.
  const all = text
    .normalize('NFKC')
    .split('\n')
    .filter((line) => !/^"?sep=.?"?\s*$/i.test(line));
  const plain = all.filter((line) => !looksLikeComment(line));
  const titleLines = plain.slice(0, titleLength(plain));
  const body = all.slice(
    titleLines.length > 0 ? all.lastIndexOf(titleLines[titleLines.length - 1]) + 1 : 0,
  );
  if (body.some(({ length }) => length > LONGEST_ROW))
    checkSize({ width: Infinity, height: 1 }, 'a grid with so long a row');
  const ways = hasNoComments ? [body] : withoutComments(body).filter(({ length }) => length > 0);
  const lines = ways.at(0) ?? [];
  // The size line is the one row too many that a board within the limit can have.
  checkSize({ width: 1, height: Math.max(1, lines.length - 1) }, `a grid of ${lines.length} rows`);
  if (lines.length === 0) refuse('there is no grid here');
  const heading = [title, ...titleLines].join(' ').toLowerCase();
  const words: string[] = heading.match(/\p{L}+/gu) ?? [];
  const named = genres.filter(({ name }) => words.includes(name));
  const genre =
    named.find(({ name }) => name === words[0]) ??
    given ??
    (named.length === 1 ? named[0] : undefined);
  const board = genre ? boardFromAny(ways, genre) : boardOfAnyGenre(ways, genres);
  return heading.includes(MAY_STAY_EMPTY) ? validated({ ...board, cover: false }) : board;
}
