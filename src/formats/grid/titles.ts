import { HOLE, refuse } from '../reading.ts';
import { CELL, fieldsOf, isAllSeparators } from './cells.ts';

/** Two numbers, perhaps with a cross between, as a person or a spreadsheet writes them. */
export const SIZE_LINE = /^[\s"]*(\d+)"?(?: *([x×]) *| *[\t;,] *|[^\S\t]+)"?(\d+)[\s";,]*$/i;

/** A line drawn across the page. */
export const RULE = /^\s*([=*~-])\1{2,}\s*$/;

const DATE_OR_COUNT = /^\s*(\d{1,4}([./-])\d\d?\2\d{2,4}|\d+ ?[x×] ?\d+|\d+[.)])[\s;,]*$/i;
/** How programs write a missing number. */
const MISSING = /^(nan?|null|none|inf|infinity|div|ref|value)$/i;
/** What is left of a line of JSON or a link. */
const WRECKAGE = /[{}]|":|^\s*[a-z]+\/\d+\/\d*$/i;

/** Unlike `AB` or `xxxx`, which are more likely cells that have run together. */
function isWord(letters: string): boolean {
  return new Set(letters).size > 1 && !MISSING.test(letters) && !/^\p{Lu}{2}$/u.test(letters);
}

/** A row of letters that stand together, such as `ABBA`. */
function isPairedRow(text: string): boolean {
  const labels = text.replaceAll(/[._-]/g, '');
  return [...new Set(labels)].every((label) => labels.split(label).length === 3);
}

/** Dropping a spoilt row as a title would be a silent misreading, so in doubt a line is not words. */
function isWords(line: string): boolean {
  const fields = fieldsOf(line.slice(0, 200));
  if (
    !(fields.join(' ').match(/\p{L}+/gu) ?? []).some(isWord) ||
    WRECKAGE.test(line) ||
    fields.includes('.')
  )
    return false;
  return fields.length > 1 || !(fields[0].includes('..') || isPairedRow(fields[0]));
}

function isTable(lines: readonly string[]): boolean {
  const cellsIn = (line: string): number =>
    line.split(/[\t;,]/).filter((field) => field.trim() !== '').length;
  return (
    lines.length > 1 &&
    lines.every((line) => cellsIn(line) > 1 && cellsIn(line) === cellsIn(lines[0]))
  );
}

/** Whether some lines that stand alone can only be a heading. Under words, a date or a size is part of it. */
export function isTitle(lines: readonly string[]): boolean {
  const isTrimming = (line: string): boolean => RULE.test(line) || DATE_OR_COUNT.test(line);
  if (lines.length === 1 && isTrimming(lines[0])) return true;
  // Single words of one length, one under another, are rows of letters.
  const isBlock =
    lines.length > 1 &&
    lines.every(
      (line) =>
        !/\s/.test(line.trim()) &&
        line.trim().length === lines[0].trim().length &&
        !RULE.test(line),
    );
  return (
    !isBlock &&
    lines.some(isWords) &&
    lines.every((line) => isWords(line) || isTrimming(line) || SIZE_LINE.test(line)) &&
    !isTable(lines)
  );
}

/** Whether a line with a word in it is more likely the first row, spoilt, than a title with no gap under it. */
function isSpoiltRow(line: string, next: string): boolean {
  const fields = fieldsOf(line);
  const cells = fields.filter((field) => CELL.test(field) && field !== HOLE);
  const width = (text: string): number =>
    (/[\t;,]/.test(next) ? text.split(/[\t;,]/) : fieldsOf(text)).length;
  // One word could be a row of letters that stand together; but without that row, its letters would not pair up.
  if (fields.length === 1)
    return (
      !/^\p{L}+[:!]?$/u.test(fields[0]) ||
      (fields[0].length === next.trim().length && /\p{L}/u.test(next))
    );
  return (
    cells.length > 0 &&
    (width(line) === width(next)
      ? cells.length * 2 >= fields.length - 1
      : !/\p{L}\p{Ll}|\p{L}{4}/u.test(line))
  );
}

/** How many lines at the top of a grid are its title. */
export function titleLength(lines: readonly string[]): number {
  let count = 0;
  while (
    count < lines.length - 1 &&
    isWords(lines[count]) &&
    !isSpoiltRow(lines[count], lines[count + 1])
  )
    count++;
  if (count === 0) return 0;
  const [under, ...rest] = lines.slice(count);
  const isUnderline = rest.length > 0 && RULE.test(under);
  if (
    isAllSeparators(under) ||
    (isUnderline &&
      rest.some((line) => line.includes('-')) &&
      under.trim().length === rest[0].trim().length)
  )
    refuse(
      'the empty row under the title could be a gap or the grid’s first row; put an empty line after the title',
    );
  return count + Number(isUnderline);
}
