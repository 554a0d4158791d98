// Words above and below a grid.
import { HOLE, quoted, refuse } from '../reading.ts';
import { amended, type Block } from './candidate.ts';
import { CELL, fieldsOf, fitsAmong, hasSeparator, isAllSeparators } from './cells.ts';
import { looksLikeComment } from './comments.ts';
import { sideIn, sidesIn } from './sizes.ts';

/** A line drawn across the page. */
export const RULE = /^\s*([=*~-])\1{2,}\s*$/;

const DATE_OR_COUNT = /^\s*(\d{1,4}([./-])\d\d?\2\d{2,4}|\d+ ?[x×] ?\d+|\d+[.)])[\s;,]*$/i;
/** How programs write a missing number. */
const MISSING = /^(nan?|nil|null|none|undefined|inf|infinity|div|ref|value)$/i;
/** What is left of a line of JSON, source code or a link. */
const WRECKAGE = /[{}]|":|\[\[|= ?[[(]\S|^\s*[a-z]+\/\d+\/\d*$/i;
const CAPITALISED = /^\p{Lu}\p{Ll}{2,}$/u;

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
  if (!/\p{L}/u.test(line)) return false;
  // The cut may leave half of a `null`, which would pass for a word.
  const fields = fieldsOf(line.slice(0, 200)).slice(0, line.length > 200 ? -1 : undefined);
  if (
    !(fields.join(' ').match(/\p{L}+/gu) ?? []).some(isWord) ||
    WRECKAGE.test(line) ||
    fields.includes('.')
  )
    return false;
  return fields.length > 1 || !(fields[0].includes('..') || isPairedRow(fields[0]));
}

function isSpreadsheet(lines: readonly string[]): boolean {
  const cellsIn = (line: string): number =>
    line.split(/[\t;,]/).filter((field) => field.trim() !== '').length;
  return (
    lines.length > 1 &&
    lines.every((line) => cellsIn(line) > 1 && cellsIn(line) === cellsIn(lines[0]))
  );
}

/** Single words of one length, one under another, are rows of letters. Under other lines it takes three to show it. */
function endsInLetterRows(lines: readonly string[]): boolean {
  const rows = lines.slice(-3).map((line) => line.trim());
  return (
    rows.length > 1 &&
    rows.every((row) => !/\s/.test(row) && row.length === rows[0].length && !RULE.test(row))
  );
}

/** Whether some lines that stand alone can only be a heading. Under words, a date or a size is part of it. */
export function isTitle(lines: readonly string[]): boolean {
  const isTrimming = (line: string): boolean => RULE.test(line) || DATE_OR_COUNT.test(line);
  if (lines.length === 1 && isTrimming(lines[0])) return true;
  return (
    !endsInLetterRows(lines) &&
    lines.some(isWords) &&
    lines.every((line) => isWords(line) || isTrimming(line) || sidesIn(line)) &&
    !isSpreadsheet(lines)
  );
}

/** Whether a line with a word in it is more likely the first row, spoilt, than a title with no gap under it. */
function isSpoiltRow(line: string, next: string): boolean {
  const fields = fieldsOf(line);
  const cells = fields.filter((field) => CELL.test(field) && field !== HOLE);
  const width = (text: string): number =>
    (hasSeparator(next) ? text.split(/[\t;,]/) : fieldsOf(text)).length;
  // One word could be a row of letters that stand together; but without that row, its letters would not pair up.
  if (fields.length === 1)
    return (
      !/^(\p{L}+[:!]?|\p{Lu}\p{Ll}{2,}\?)$/u.test(fields[0]) ||
      (fields[0].length === next.trim().length &&
        /\p{L}/u.test(next) &&
        !CAPITALISED.test(fields[0]))
    );
  return (
    cells.length > 0 &&
    (width(line) === width(next)
      ? cells.length * 2 >= fields.length - 1
      : !/\p{L}\p{Ll}|\p{L}{4}/u.test(line))
  );
}

/** Whether a line is plainly words, and no row like the one beside it. */
export function isProse(line: string, row: string): boolean {
  return (
    /\p{L}\p{Ll}{2}/u.test(line) &&
    isWords(line) &&
    !isSpoiltRow(line, row) &&
    !fitsAmong(line, [row])
  );
}

/** How many lines at the top of a grid can be its title. */
function titleLength(lines: readonly string[]): number {
  const isBanner = lines.length > 3 && RULE.test(lines[0]) && isProse(lines[1], lines[3]);
  const last = lines[lines.length - 1];
  const rowUnder = (at: number): string => {
    const [next, second = next] = lines.slice(at + 1, at + 3);
    if (sidesIn(next) || sideIn(next) !== undefined) return second;
    return isProse(next, last) ? last : next;
  };
  let count = Number(isBanner);
  while (
    count < lines.length - 1 &&
    isWords(lines[count]) &&
    !isSpoiltRow(lines[count], rowUnder(count))
  )
    count++;
  if (count === 0) return 0;
  const [under, ...rest] = lines.slice(count);
  const isTableHeader = lines[count - 1].includes('|') && /^(?=.*\|)(?=.*-)[-|: ]+$/.test(under);
  if (isTableHeader) return count + 1;
  // With the same rule under the grid, the two are its frame.
  const isUnderline = rest.length > 0 && RULE.test(under) && under !== rest.at(-1);
  if (
    isAllSeparators(under) ||
    (isUnderline &&
      rest.some((line) => line.includes('-') && !RULE.test(line)) &&
      under.trim().length === rest[0].trim().length)
  )
    refuse(
      'the empty row under the title could be a gap or the grid’s first row; put an empty line after the title',
    );
  return count + Number(isUnderline);
}

/** A contest's file closes with a size of nothing. */
export function isEndMark(line: string): boolean {
  return sidesIn(line)?.every((side) => side === 0) ?? /^\s*(0{1,3}|0 0 0)\s*$/.test(line);
}

export function isYear(line: string): boolean {
  return /^\s*(19|20)\d\d\s*$/.test(line);
}

/** As in `Solution:` or `The answer to no. 3`. */
export function announcesAnswer(line: string): boolean {
  return /^\W{0,9}(the )?(solution|answer|solved)( is| (to|for) (puzzle|no))?\P{L}*$/iu.test(line);
}

export function leftOutBelow(line: string): string {
  return `${quoted(line.trim())}, under the grid, is left out`;
}

function withoutClosingWords(block: Block): Block {
  const { lines } = block;
  const isClosing = (line: string, above: string): boolean =>
    isProse(line, above) || (isEndMark(line) && !fitsAmong(line, [above]));
  let end = lines.length;
  while (end > 2 && !looksLikeComment(lines[end - 1]) && isClosing(lines[end - 1], lines[end - 2]))
    end--;
  return end === lines.length
    ? block
    : amended({ ...block, lines: lines.slice(0, end) }, { warning: leftOutBelow(lines[end]) });
}

/** Above four columns, a year may be a row. Only the digits up to 3 are common as clues. */
function withAndWithoutYear(block: Block): Block[] {
  const [first, ...lines] = block.lines;
  if (lines.length < 3 || !isYear(first) || lines.some(isYear)) return [block];
  const year = first.trim();
  const dilemma = {
    question: `the first line, ${quoted(year)}, could be a year or a row`,
    advice: 'remove it if it is a year',
  };
  const bare = amended({ ...block, lines, dilemma }, { warning: `${year} is taken for a title` });
  return /[4-9]/.test(year)
    ? [bare, amended(block, { doubt: 1 })]
    : [block, amended(bare, { doubt: 1 })];
}

/** The block without its title. A last word of the title that has the grid's width may be a row of letters instead. */
export function withoutTitles(block: Block): Block[] {
  const plain = block.lines.filter((line) => !looksLikeComment(line));
  const places = [...block.lines.keys()].filter((at) => !looksLikeComment(block.lines[at]));
  const under = (count: number): Block =>
    withoutClosingWords({
      ...block,
      heading: [...block.heading, ...plain.slice(0, count)],
      lines: block.lines.slice(count === 0 ? 0 : places[count - 1] + 1),
    });
  const most = titleLength(plain);
  const rows = plain.slice(most, most + 2);
  let fewest = most;
  while (fewest > 0 && !RULE.test(plain[fewest - 1]) && fitsAmong(plain[fewest - 1], rows))
    fewest--;
  if (fewest === most) return withAndWithoutYear(under(most));
  // Above a grid with no other letters, a word is a title unless its own letters pair up.
  if (!plain.slice(most).some((line) => /\p{L}/u.test(line)))
    return [amended(under(most), { doubt: 1 }), under(fewest)];
  const word = plain[most - 1].trim();
  const warning = CAPITALISED.test(word)
    ? undefined
    : `${quoted(word)} is taken for a title, and not for a row of letters`;
  return [under(fewest), amended(under(most), { doubt: 1, warning })];
}
