import { counted } from '../../core/words.ts';
import { quoted, refuse } from '../reading.ts';

/** A blank, a number, a letter or a hole; and then `_` for a wall below it, and `|` for one to its right. */
export const CELL = /^(?:(__|\.\.|--|[._·•–−-]?)|(\d+)(?:\.0+)?|(\p{L})|#)(_?\|?|\|_)$/u;

const SEPARATORS = ['\t', ';', ','];

export type Rows = readonly (readonly string[])[];

/** A spreadsheet's empty row. */
export function isAllSeparators(line: string): boolean {
  return /[\t;,]/.test(line) && /^[\s;,"]+$/.test(line);
}

function unquoted(text: string): string {
  return /^(["'])([^"']*)\1$/.exec(text.trim())?.[2].trim() ?? text.trim();
}

/** No cell can hold a separator or a line end, so there is no more to a spreadsheet's quoting than this. */
export function fieldsOf(line: string): string[] {
  return line
    .split(/[\s;,]+/)
    .map(unquoted)
    .filter(Boolean);
}

function bySeparator(lines: readonly string[], separator: string): Rows {
  const split = lines.map((line) =>
    isAllSeparators(line) && line.includes(separator)
      ? undefined
      : line.split(separator).map(unquoted),
  );
  let rows = split.flatMap((row) => (row ? [row] : []));
  // Where blanks are written out, an empty field at the edge of every row is only a stray separator or an indent.
  if (rows.some((row) => row.some((field) => field !== '' && CELL.exec(field)?.[1]))) {
    const isOnlyAtEdge = rows.every(
      (row) => !row.slice(row.findIndex(Boolean), row.findLastIndex(Boolean)).includes(''),
    );
    const trimmed = rows.map((row) => row.filter(Boolean));
    if (isOnlyAtEdge && trimmed.every((row) => row.length === trimmed[0].length)) rows = trimmed;
  }
  const width = rows.at(0)?.length ?? lines[0].split(separator).length;
  let next = 0;
  return split.map((row) => (row ? rows[next++] : Array.from({ length: width }, () => '')));
}

function bySpaces(lines: readonly string[], isOneColumn: boolean): Rows {
  const rows = lines.map((line) => unquoted(line).split(/\s+/).map(unquoted));
  const standApart = isOneColumn || rows.filter((row) => row.length > 1).length * 2 >= rows.length;
  return standApart ? rows : rows.map((row) => (row.length > 1 ? row : Array.from(row[0])));
}

function checkWidths(rows: Rows): void {
  const rowsOfWidth = new Map<number, number>();
  for (const { length } of rows) rowsOfWidth.set(length, (rowsOfWidth.get(length) ?? 0) + 1);
  const [[usual]] = [...rowsOfWidth].toSorted((first, second) => second[1] - first[1]);
  const odd = rows.findIndex(({ length }) => length !== usual);
  if (odd < 0) return;
  const others = rowsOfWidth.get(usual) === rows.length - 1 ? 'the others have' : 'most have';
  refuse(`row ${odd + 1} has ${counted(rows[odd].length, 'cell')}, but ${others} ${usual}`);
}

/** Splits the lines of a grid into a rectangle of cells, whichever way they stand apart. */
export function cellsOf(lines: readonly string[], isOneColumn: boolean): Rows {
  const isIndented = lines.every((line) => /^\t+[^\t]{2,}$/.test(line));
  const ways = [
    ...SEPARATORS.filter(
      (separator) =>
        !(isIndented && separator === '\t') && lines.some((line) => line.includes(separator)),
    ).map((separator) => bySeparator(lines, separator)),
    bySpaces(lines, isOneColumn),
  ];
  const strays = ways.map((way) => way.flat().filter((cell) => !CELL.test(cell)).length);
  const rows = ways[strays.indexOf(Math.min(...strays))];
  const hollow = lines.findIndex((line, row) => line.trim() === '' && rows[row].length === 1);
  if (hollow >= 0)
    refuse(
      `row ${hollow + 1} holds only tabs, which no other row uses; make it an empty line, or write its blanks out`,
    );
  rows.forEach((cells, row) =>
    cells.forEach((cell, column) => {
      if (CELL.test(cell) && cell !== '|') return;
      const advice = cell.includes('|')
        ? '; a wall comes straight after its cell, and then a space, as in "3| ."'
        : '';
      refuse(
        `row ${row + 1}, column ${column + 1} holds ${quoted(cell)}, which is not a number, a letter, a blank or a hole${advice}`,
      );
    }),
  );
  checkWidths(rows);
  return rows;
}
