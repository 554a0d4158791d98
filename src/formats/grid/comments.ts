// A line that starts with # is usually a comment, but may be a row that begins with a hole.
import { attempt } from '../reading.ts';
import { CELL, cellsOf, fieldsOf } from './cells.ts';
import { SIZE_LINE } from './titles.ts';

/** In characters: room for the widest board, however it is padded and quoted. */
export const LONGEST_ROW = 4000;

/** Neither a link's bare fragment nor a row that starts with a spreadsheet's error is one. */
export function looksLikeComment(line: string): boolean {
  return /^\s*"?#(?!\/p\d+\/|[A-Z][A-Z/0]+[!?]?"?[\t;,])/.test(line);
}

function tokensOf(line: string): string[] {
  const fields = fieldsOf(line.normalize('NFKC'));
  return fields.length === 1 && !CELL.test(fields[0]) ? Array.from(fields[0]) : fields;
}

/** Whether all of a line's tokens are cells. */
export function couldBeRow(line: string): boolean {
  return line.length <= LONGEST_ROW && tokensOf(line).every((token) => CELL.test(token));
}

function hasBlank(line: string): boolean {
  const hasEmptyField = /^\t|[\t;,][ "]*([\t;,]|$)/.test(line);
  return hasEmptyField || tokensOf(line).some((token) => CELL.exec(token)?.[1]);
}

function isAllHoles(line: string): boolean {
  return !hasBlank(line) && tokensOf(line).every((token) => token.startsWith('#'));
}

/**
 * The ways to read a grid's lines, likeliest first. A line that looks like a comment is a row if it has the grid's width and
 * a size line counts it. Failing that, it must not be all holes, and it must have a blank or be needed to make a puzzle.
 */
export function withoutComments(lines: readonly string[]): (readonly string[])[] {
  const plain = lines.filter((line) => !looksLikeComment(line));
  if (plain.length === lines.length) return [lines];
  const [, one, cross, other] = SIZE_LINE.exec(plain.at(0) ?? '') ?? [];
  const sample = plain.slice(cross || plain.length > 1 ? Number(one !== undefined) : 0).slice(-2);
  const hasWidth = (line: string): boolean =>
    !(attempt(() => cellsOf([...sample, line], false)) instanceof Error);
  const keeping = (isRow: (line: string) => boolean): string[] =>
    lines.filter((line) => !looksLikeComment(line) || (hasWidth(line) && isRow(line)));

  const usual = [keeping(hasBlank), keeping((line) => !isAllHoles(line))];
  const below = lines.slice(lines.indexOf(plain[0]) + 1);
  const counted = [
    [one, other],
    [other, one],
  ].flatMap(([width, height]) => {
    const rows = below.filter(
      (line) =>
        !looksLikeComment(line) || (width === '1' ? fieldsOf(line).length === 1 : hasWidth(line)),
    );
    return rows.length === Number(height) ? [[plain[0], ...rows]] : [];
  });
  return cross ? [...counted, ...usual] : [usual[0], ...counted, usual[1]];
}
