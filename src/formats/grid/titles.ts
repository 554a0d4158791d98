import { CELL, fieldsOf } from './cells.ts';

const WORD = /\p{L}{2}/u;
const DATE_OR_SIZE = /^(\d{1,4}([./-])\d\d?\2\d{2,4}|\d+\s*[x×]\s*\d+)$/i;

/** Two numbers, perhaps with a cross between, as a person or a spreadsheet writes them. */
export const SIZE_LINE = /^[\s"]*(\d+)"?(?: *([x×]) *| *[\t;,] *|[^\S\t]+)"?(\d+)[\s";,]*$/i;

/** Words, which no row could be. One word alone might still be a row of letters that stand together. */
export function isProse(line: string): boolean {
  const fields = fieldsOf(line);
  if (!WORD.test(line) || fields.includes('.')) return false;
  return fields.length > 1 || /[^\p{L}\d._-]/u.test(fields[0]) || /[\t;,]/.test(line.trim());
}

function isPaired(word: string): boolean {
  const labels = word.replaceAll(/[._-]/g, '');
  return [...new Set(labels)].every((label) => labels.split(label).length === 3);
}

/** Whether a line can only be meant as a title, given that it stands alone. */
export function isTitleLine(line: string): boolean {
  const text = fieldsOf(line).join(' ');
  if (isProse(line) || DATE_OR_SIZE.test(text) || /^[=*~]{3,}$/.test(text)) return true;
  return (
    WORD.test(text) && !text.includes(' ') && !text.includes('..') && !isPaired(text.slice(0, 200))
  );
}

/** Whether a line with a word in it is more likely the first row, spoilt, than a title with no gap under it. */
export function isSpoiltRow(line: string, next: string): boolean {
  const separator = /[\t;,]/.exec(next.trim())?.[0] ?? /\s+/;
  const [fields, below] = [line, next].map((each) =>
    (separator instanceof RegExp ? each.trim() : each).split(separator),
  );
  if (fields.length < 2 || fields.length !== below.length) return false;
  const cells = fields.filter(
    (field) => fieldsOf(field).length === 1 && CELL.test(fieldsOf(field)[0]),
  );
  return (
    /^"?(#|nan\b|inf\b|infinity|null|none|n\/a)/i.test(line) ||
    (cells.length * 2 >= fieldsOf(line).length - 1 && cells.length > 0)
  );
}

export function isTitle(lines: readonly string[]): boolean {
  const isUnderline = (line: string): boolean => /^\s*[=-]{3,}\s*$/.test(line);
  const words = lines.filter((line, index) => index === 0 || !isUnderline(line));
  return words.every(isTitleLine) && (words.length === 1 || words.some(isProse));
}
