// A table may number or letter its columns and its rows.
import { quoted } from '../reading.ts';
import { amended, isSquare, type Candidate, type Rows } from './candidate.ts';
import { isBlank } from './cells.ts';

const FEWEST_LABELS = 3;

/** As in `0 1 2`, `A B C`, `r1 r2 r3` or `1: 2: 3:`. */
export function countsUp(labels: readonly string[]): boolean {
  const places = labels.map((label) => {
    const [, number, letter] = /^(?:[a-z ]*(\d+)|([a-z]))[:.)|]?$/i.exec(label) ?? [];
    return letter ? Number.parseInt(letter, 36) - 9 : Number(number);
  });
  return (
    labels.length >= FEWEST_LABELS &&
    places[0] <= 1 &&
    places.every((place, index) => place === places[0] + index)
  );
}

/** A chessboard's rows count down. */
function hasRowLabels(rows: Rows): boolean {
  const labels = rows.map((row) => row[0]);
  const countsDown = labels.length > FEWEST_LABELS && countsUp(labels.toReversed());
  return rows.every(({ length }) => length > 1) && (countsDown || countsUp(labels));
}

/** Clues may count up by chance, but hardly as far as 4, or from an empty corner. */
function withAndWithoutLabels(
  table: Candidate,
  rows: Rows,
  what: string,
  labels: readonly string[],
): Candidate[] {
  if (rows.every((row) => row.every(isBlank))) return [table];
  const bare = amended(
    { ...table, rows, wasLabelled: true },
    { warning: `${what} is taken for labels, and left out` },
  );
  if (labels.includes('') || labels.some((label) => Number(label) > 3))
    return [bare, amended(table, { doubt: 1 })];
  const dilemma = {
    question: `${what} could be clues or labels`,
    advice: `remove it if it is labels, or else put the size first as ${table.rows[0].length}x${table.rows.length}`,
  };
  // Rows are seldom labelled unless the columns are too.
  const isAsLikely =
    rows.length < table.rows.length &&
    (table.isTable || labels.length > FEWEST_LABELS || isSquare(rows));
  return [table, amended({ ...bare, dilemma }, { doubt: Number(!isAsLikely) })];
}

export function withoutLabels(table: Candidate): Candidate[] {
  const [top, ...below] = table.rows;
  if (below.length === 0) return [table];
  const withoutFirstColumn = (rows: Rows): Rows => rows.map((row) => row.slice(1));
  const hasCorner = top.length === below[0].length;
  const hasHeader = hasCorner && countsUp(top);
  const hasBoth = countsUp(hasCorner ? top.slice(1) : top) && hasRowLabels(below);
  const readings = [
    ...(hasBoth
      ? withAndWithoutLabels(
          table,
          withoutFirstColumn(below),
          'the numbering along the top and the left',
          hasCorner ? top : ['', ...top],
        )
      : []),
    ...(hasHeader
      ? withAndWithoutLabels(table, below, `the first row, ${quoted(top.join(' '))},`, top)
      : []),
  ];
  if (readings.length > 0) return readings;
  const labels = table.rows.map((row) => row[0]);
  return hasRowLabels(table.rows)
    ? withAndWithoutLabels(table, withoutFirstColumn(table.rows), 'the first column', labels)
    : [table];
}
