// A table may number or letter its columns and its rows, and a list has bullets.
import { quoted } from '../reading.ts';
import { sizeOf, without, type Rows, type Table } from './cells.ts';

export const NUMBERING = 'the numbering along the top and the left';

/** As in `0 1 2`, `A B C` or `r1 r2 r3`. */
function countsUp(labels: readonly string[]): boolean {
  if (labels.length < 3 || !/[01a]/i.test(labels[0])) return false;
  const places = labels.map((label) => {
    const [, number, letter] = /^(?:[a-z ]*(\d+)|([a-z]))[:.)|]?$/i.exec(label) ?? [];
    return letter ? Number.parseInt(letter, 36) - 9 : Number(number);
  });
  return places[0] <= 1 && places.every((place, at) => place === places[0] + at);
}

/** The table, and the same without a first row or column that may not be cells. */
export function withAndWithoutLabels(table: Table): Table[] {
  const filled = table.rows.filter((row) => row.some(Boolean));
  if (filled.length < 2) return [table];
  const [top, ...below] = filled;
  const left = Math.min(...filled.map((row) => row.findIndex(Boolean)));
  const header = top.slice(top.findIndex(Boolean), top.findLastIndex(Boolean) + 1);
  const firstColumn = (rows: Rows): string[] => rows.map((row) => row[left]);
  const tables = [table];

  // The corner may be missing, empty or named.
  const width = [header, header.slice(1)].find(countsUp)?.length;
  if (width && countsUp(firstColumn(below))) {
    const rows = below.map((row) =>
      row.slice(left + 1, Math.max(left + width, row.findLastIndex(Boolean)) + 1),
    );
    if (sizeOf(rows).width === width)
      tables.push({ ...without(table, NUMBERING, rows), layout: 'framed' });
  }
  if (
    countsUp(header) &&
    table.rows.length > 2 &&
    top.length === below[0].length &&
    top[left] !== ''
  ) {
    const rows = table.rows.slice(table.rows.indexOf(top) + 1);
    tables.push(without(table, `the line ${quoted(header.join(' '))}`, rows));
  }
  const rest = table.rows.map((row) => row.slice(left + 1));
  // Dashes that are also the grid's blanks are in doubt only if the rest is square.
  const areBullets =
    /^[-*•+]$/.test(top[left]) &&
    firstColumn(filled).every((cell) => cell === top[left]) &&
    (rest[0].length === rest.length || !rest.flat().includes(top[left]));
  if ((areBullets || countsUp(firstColumn(filled))) && sizeOf(rest).width > 1)
    tables.push(without(table, 'the first column', rest));
  return tables;
}
