import { BLANK, describeCell, type Board } from '../../core/board.ts';
import type { Genre } from '../../core/genre.ts';
import { DOWN, NONE, RIGHT } from '../../core/lattice.ts';
import {
  boardOfSize,
  HOLE,
  LARGEST_CLUE,
  quoted,
  refuse,
  validated,
  withReadHoles,
} from '../reading.ts';
import { sizeOf, type Rows } from './candidate.ts';
import { CELL } from './cells.ts';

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
  };
  // The board begins blank, and so are most cells.
  rows.forEach((row, index) =>
    row.forEach((text, column) => text === '.' || readCell(text, index * board.width + column)),
  );
  numberLetters(board, cellsByLetter);
  return validated({ ...withReadHoles(board, holes), walls });
}
