// What a cell looks like, and how the lines of a plain grid come apart into cells.
import type { Rows } from './candidate.ts';

/** A blank, a number, a letter or a hole; and then `_` for a wall below it, and `|` for one to its right. */
export const CELL = /^(?:(__|\.\.|--|[._·•–−-]?)|(\d+)(?:\.0+)?|(\p{L})|#)(_?\|?|\|_)$/u;

/** What programs and people write for a blank, though it is no cell in any genre. */
export const NO_VALUE = /^([-−]1(\.0+)?|n\/?a|nan|none|null|nil|undefined|xx|[*?+~=×∙□○◦⬜⬛—])$/iu;

/** In characters: room for the widest board, however it is padded and quoted. */
export const LONGEST_ROW = 4000;

const SEPARATORS = ['\t', ';', ','];

function looksLikeCell(text: string): boolean {
  return CELL.test(text) || NO_VALUE.test(text);
}

/** Unlike a spreadsheet's empty field. */
export function isBlankMark(text: string): boolean {
  return Boolean(CELL.exec(text)?.[1]);
}

export function isBlank(text: string): boolean {
  return text === '' || isBlankMark(text);
}

export function withoutWalls(cell: string): string {
  return cell.replace(/(?<=.)(_\|?|\|_?)$/, '');
}

export function hasSeparator(line: string): boolean {
  return /[\t;,]/.test(line);
}

/** A spreadsheet's empty row. */
export function isAllSeparators(line: string): boolean {
  return hasSeparator(line) && /^[\s;,"]+$/.test(line);
}

export function unquoted(text: string): string {
  const trimmed = text.trim();
  // Every cell of a batch comes through here several times, and few are long enough to have quotes.
  return trimmed.length < 2 ? trimmed : (/^(["'])([^"']*)\1$/.exec(trimmed)?.[2].trim() ?? trimmed);
}

/** No cell can hold a separator or a line end, so there is no more to a spreadsheet's quoting than this. */
export function fieldsOf(line: string): string[] {
  return line
    .split(/[\s;,]+/)
    .map(unquoted)
    .filter(Boolean);
}

/** What is written in a line, whether its cells stand together or apart. */
export function tokensOf(line: string): string[] {
  const fields = fieldsOf(line.normalize('NFKC'));
  return fields.length === 1 && !CELL.test(fields[0]) ? Array.from(fields[0]) : fields;
}

/** Whether all of a line's tokens are cells. */
export function couldBeRow(line: string): boolean {
  return line.length <= LONGEST_ROW && tokensOf(line).every(looksLikeCell);
}

function bySeparator(lines: readonly string[], separator: string): Rows {
  const split = lines.map((line) =>
    isAllSeparators(line) && line.includes(separator)
      ? undefined
      : line.split(separator).map(unquoted),
  );
  let rows = split.flatMap((row) => (row ? [row] : []));
  // Where blanks are written out, an empty field at the edge of every row is only a stray separator or an indent.
  if (rows.some((row) => row.some(isBlankMark))) {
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

/** Splits lines into cells, in whichever way leaves the fewest that are none. */
export function cellsOf(lines: readonly string[], isOneColumn: boolean = false): Rows {
  const isIndented = lines.every((line) => /^\t+[^\t]{2,}$/.test(line));
  const ways = [
    ...SEPARATORS.filter(
      (separator) =>
        !(isIndented && separator === '\t') && lines.some((line) => line.includes(separator)),
    ).map((separator) => bySeparator(lines, separator)),
    bySpaces(lines, isOneColumn),
  ];
  if (ways.length === 1) return ways[0];
  const strays = ways.map((way) => way.flat().filter((cell) => !looksLikeCell(cell)).length);
  return ways[strays.indexOf(Math.min(...strays))];
}

/** How many cells a line has when it stands alone. */
export function widthOf(line: string): number {
  return cellsOf([line])[0].length;
}

/** Whether a line could be one more row among others, of which two are sample enough. */
export function fitsAmong(line: string, others: readonly string[]): boolean {
  const lines = [...others.slice(-2), line];
  const isGrid = (rows: Rows): boolean =>
    rows.every((row) => row.length === rows[0].length && row.every(looksLikeCell));
  const hasRowEnds = lines.some((each) => /^[^;]+; ?$/.test(each));
  return (
    isGrid(cellsOf(lines)) ||
    (hasRowEnds && isGrid(cellsOf(lines.map((each) => each.replace(/; ?$/, '')))))
  );
}
