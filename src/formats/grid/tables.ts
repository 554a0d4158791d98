// Rows whose cells stand between bars, as in Markdown.
import { amended, type Block, type Candidate, type Rows } from './candidate.ts';
import { fieldsOf, unquoted } from './cells.ts';
import { isRuling } from './frames.ts';
import { countsUp } from './labels.ts';

const BAR = /[|│]/;

/** A row of blanks may be dashes too, but has only one or two to a cell. */
function isDivider(line: string): boolean {
  return isRuling(line.replaceAll(' ', '')) && /[-=─━═]{3}|:-|-:|[+┼]/.test(line);
}

/** Under a header, Markdown is content with a single dash to a column. */
function isUnderHeader(lines: readonly string[]): boolean {
  const [, second = '', ...rest] = lines;
  const usesDashes = rest.some((line) => line.includes('-'));
  return (
    !isDivider(lines[0]) &&
    (isDivider(second) || (/^[-| ]+$/.test(second) && second.includes('-') && !usesDashes))
  );
}

function fieldsBetweenBars(lines: readonly string[]): Rows {
  const rows = lines.map((line) =>
    line.split(BAR).map((field) => unquoted(field.replaceAll(/\*\*|`/g, ''))),
  );
  const start = Number(rows.every((row) => row[0] === ''));
  const end = Number(rows.every((row) => row.at(-1) === ''));
  return rows.map((row) => row.slice(start, row.length - end));
}

/** Nothing, unless the block is such a table. */
export function tableCandidates(block: Block): Candidate[] {
  const hasHeader = isUnderHeader(block.lines);
  const lines = block.lines
    .filter((line, at) => !isDivider(line) && !(hasHeader && at === 1))
    // Cells that each have brackets, as in `[1][ ]`, are the same thing.
    .map((line) => line.replaceAll(/\] ?\[|[[\]]/g, '|'));
  // The numbers of the columns may stand above the bars.
  const labels = lines
    .slice(0, 1)
    .filter((line) => !BAR.test(line))
    .map(fieldsOf);
  const barred = lines.slice(labels.length);
  if (barred.length < 2 || !barred.every((line) => BAR.test(line)) || !labels.every(countsUp))
    return [];
  const table = { ...block, rows: [...labels, ...fieldsBetweenBars(barred)], isTable: true };
  const [header, ...rows] = table.rows;
  if (rows.every(({ length }) => length < 2)) return [];
  const isOnlyHeader =
    hasHeader &&
    !block.lines.slice(2, -1).some(isDivider) &&
    (header.every((field) => field === '') || countsUp(header));
  if (!isOnlyHeader) return [table];
  return [
    amended({ ...table, rows }, { warning: 'the table’s header row is left out' }),
    amended(table, { doubt: 1 }),
  ];
}
