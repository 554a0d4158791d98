// Why some rows are no grid, whatever the genre.
import { counted } from '../../core/words.ts';
import { quoted } from '../reading.ts';
import { describeSize, sizeOf, type Candidate } from './candidate.ts';
import { CELL, fieldsOf } from './cells.ts';
import { hasSides } from './sizes.ts';

function strayCell({ lines, rows }: Candidate): string | undefined {
  const hollow = lines.findIndex(
    (line, row) => line.includes('\t') && line.trim() === '' && rows.at(row)?.length === 1,
  );
  if (hollow >= 0)
    return `row ${hollow + 1} holds only tabs, which no other row uses; make it an empty line, or write its blanks out`;
  const isStray = (cell: string): boolean => !CELL.test(cell) || cell === '|';
  const row = rows.findIndex((cells) => cells.some(isStray));
  if (row < 0) return undefined;
  const column = rows[row].findIndex(isStray);
  const cell = rows[row][column];
  const advice = cell.includes('|')
    ? '; a wall comes straight after its cell, and then a space, as in "3| ."'
    : '';
  return `row ${row + 1}, column ${column + 1} holds ${quoted(cell)}, which is not a number, a letter, a blank or a hole${advice}`;
}

function oddRow({ rows }: Candidate): string | undefined {
  const rowsOfWidth = new Map<number, number>();
  for (const { length } of rows) rowsOfWidth.set(length, (rowsOfWidth.get(length) ?? 0) + 1);
  const [[usual]] = [...rowsOfWidth].toSorted((first, second) => second[1] - first[1]);
  const odd = rows.findIndex(({ length }) => length !== usual);
  if (odd < 0) return undefined;
  const others = rowsOfWidth.get(usual) === rows.length - 1 ? 'the others have' : 'most have';
  return `row ${odd + 1} has ${counted(rows[odd].length, 'cell')}, but ${others} ${usual}`;
}

/** Rows of two places on the board and a label, or of four places. */
function listsPositions({ lines, size }: Candidate): boolean {
  const rows = lines.map(fieldsOf);
  const longest = Math.max(...(size?.sides ?? []));
  const isPlace = (cell: string): boolean => /^\d+$/.test(cell) && Number(cell) <= longest;
  const { length } = rows[0];
  return (
    length >= 3 &&
    length <= 5 &&
    rows.every((row) => row.length === length && row.filter(isPlace).length >= length - 1)
  );
}

/** Such a list has the size of a grid only by chance. */
function endsInPairs({ lines }: Candidate): boolean {
  const rows = lines.map((line) => line.split(',').map((field) => field.trim()));
  const labels = rows.map((row) => row[2]);
  return (
    rows.length > 3 &&
    rows[0].length === 3 &&
    new Set(rows.map(([row, column]) => `${row} ${column}`)).size === rows.length &&
    labels.every((label) => labels.filter((other) => other === label).length === 2)
  );
}

function wrongSize(candidate: Candidate): string | undefined {
  const { rows, size, objection } = candidate;
  if (!size) return undefined;
  const fits = hasSides(sizeOf(rows), size.sides);
  if (!fits && objection) return objection;
  if (listsPositions(candidate) && (!fits || endsInPairs(candidate)))
    return 'this seems to be a size and then a list of positions, which does not say whether rows or columns come first; write it as a grid, with . for each blank';
  if (fits) return undefined;
  return `the first line, ${quoted(size.line)}, is neither a row nor the size of the rows below, which are ${describeSize(sizeOf(rows))}`;
}

/** In the order in which they are tried. A reading that passes more of them is nearer to what was meant. */
export const FORM_CHECKS: readonly ((candidate: Candidate) => string | undefined)[] = [
  strayCell,
  oddRow,
  wrongSize,
];
