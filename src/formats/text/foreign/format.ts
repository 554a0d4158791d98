import type { Genre } from '../../../core/genre.ts';
import { LARGEST_CLUE, refuse, type Reading } from '../reading.ts';
import { BLANK, describeCell, type SquareBoard } from '../../../core/board.ts';

/** Another program's file, which is read or refused by name. */
export interface FileFormat {
  /** Whether such a file begins with this line. */
  readonly starts: (line: string) => boolean;
  /** Whether a line is more of the file whose lines these are. */
  readonly continues: (file: readonly string[], line: string) => boolean;
  readonly read: (text: string, genres: readonly Genre[], given?: Genre) => Reading;
}

/** For formats that list their clues by position, counted from 0. */
export function placeClue(board: SquareBoard, row: number, column: number, clue: number): void {
  const { width, height, clues } = board;
  if (row >= height || column >= width)
    refuse(
      `${clue} is at row ${row + 1}, column ${column + 1}, which is outside the ${width}×${height} board`,
    );
  const cell = row * width + column;
  if (clue > LARGEST_CLUE)
    refuse(`${describeCell(board, cell)} holds a number over ${LARGEST_CLUE}`);
  if (clues[cell] !== BLANK) refuse(`${describeCell(board, cell)} is given two numbers`);
  clues[cell] = clue;
}
