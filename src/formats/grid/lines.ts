// The first pass: what each line of a text is, judged alone.
import { dsvFormat } from 'd3-dsv';
import { LONGEST_SIDE } from '../../core/board.ts';
import { isBlankMark, isCell, isWrittenBlank, NO_VALUE, usualWidth } from './cells.ts';

/** It is plain data, so that it can cross to a worker. */
export interface Line {
  /**
   * `padding` is a spreadsheet's empty row, and `rule` is drawn across the page. `code` is a whole list in
   * source code. What is nothing else is a `row`, so that a spoilt one is refused and never passed over.
   */
  readonly kind: 'gap' | 'comment' | 'words' | 'rule' | 'padding' | 'row' | 'code';
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
  /** How it comes apart if it is a row. */
  readonly cells: readonly string[];
  /** The same as a spreadsheet has it, if the line has separators. */
  readonly fields?: readonly string[] | undefined;
  /** What lies between the bars, brackets or quotes that show where it begins and ends. */
  readonly framed?: string | undefined;
}

/** Room for a drawing of the largest board, with its heading and its notes. */
export const MOST_LINES = 4 * LONGEST_SIDE;

/** An empty line, what a chat, a forum or a program puts around a block of text, or Excel's note of its separator. */
const GAP =
  /^[^\S\t]*$|^(```\w*|<script\b.*<\/script>|(\w+ ?= ?)?("""|''')\\?|"?sep=.?"?[\t;,]*)\s*$/i;
/** A row that starts with a spreadsheet's error, such as `#REF!`, is no comment. */
const COMMENT = /^[\s";,]*(\/\/|#(?![A-Z][A-Z/0]+[!?]?"?[\t;,]))/;
const ROW_NAME = /^\s*(row ?\d+[:=.]?[\s;,]|\d+[:)] |\w\d? \| (?=[^|]+ [^|]+$))/i;
const FRAME = /^\s*(?:[|│┃║"']|[[({]+)([^|│┃║"'[\](){}]+)(?:[|│┃║"']|[\])}]+),?\s*$/;
const BAR = /[|│┃]/;
/** A table's outer bars, and Markdown's marks for bold type and for code. */
const NOT_IN_FIELDS = /^\s*[|│┃]|[|│┃]\s*$|\*\*|`/g;
/** What a forum or a chat puts at the start or the end of a line that it quotes. */
const QUOTING = /^(> ?)+|\[\/?code\]|<\/?pre>/gi;
/** A date, a year, a time, a size, or a puzzle's number. */
const NUMERIC_TITLE =
  /^((19|20)\d\d([./-]\d\d?){2}|(\d\d?[./-]){2}(19|20)\d\d|(\d\d?\/){1,2}\d\d|(19|20)\d\d|\d\d?:\d\d|\d+ ?[x×] ?\d+|[([]?\d+[)\]]|[-=*]{3,} \d+ [-=*]{3,})$/i;
/** What is left of a line of JSON, source code or a link; or a spreadsheet's error. */
const WRECKAGE = /[{}]|":|\[\[|^\s*[a-z]+\/\d+\/\d*$|#(\/p\d+\/|[A-Z/0]+[!?]|N\/A)/i;

const SHEETS = ['\t', ';', ','].map((separator) => ({
  separator,
  spaced: new RegExp(` *${separator} *`, 'g'),
  format: dsvFormat(separator),
}));

function unquoted(text: string): string {
  return text.length < 2
    ? text
    : text
        .trim()
        .replace(/^(["'])(.*)\1$/, '$2')
        .trim();
}

function tokensOf(text: string): string[] {
  return text.trim().split(/\s+/).map(unquoted);
}

function fieldsOf(text: string): string[] | undefined {
  const ways = SHEETS.filter(({ separator }) => text.includes(separator)).map(
    ({ separator, spaced, format }) =>
      format
        .parseRows(text.replaceAll(spaced, separator))[0]
        .map((field) => unquoted(field.trim())),
  );
  const fields = ways.find((way) => way.every(isCell));
  if (fields) return fields;
  // Tabs may only be spacing, and bars are walls if they can be.
  if (tokensOf(text).every(isCell)) return undefined;
  const barred = text.replaceAll(NOT_IN_FIELDS, '').split(BAR);
  // Without a bar at its edge, `1 | 2` may be meant for a wall.
  const isTable = text.split(BAR).length > 2;
  return ways.at(0) ?? (isTable ? barred.map((field) => unquoted(field.trim())) : undefined);
}

/** Cells stand apart if there is a space among them, and otherwise each is one character. */
function cellsOf(text: string): string[] {
  const tokens = tokensOf(text);
  return tokens.length > 1 ? tokens : Array.from(tokens[0]);
}

/** Unlike `AB`, `xxxx` or `ABBA`, which are more likely cells that have run together. */
function isWord(letters: string): boolean {
  const isLone = (letter: string): boolean => letters.split(letter).length === 2;
  return (
    Array.from(letters).some(isLone) && !NO_VALUE.test(letters) && !/^\p{Lu}{2}$/u.test(letters)
  );
}

function kindOf(text: string, content: string, cells: readonly string[]): Line['kind'] {
  if (!cells.some(Boolean)) return BAR.test(text) ? 'row' : 'padding';
  const hasWord = content.match(/\p{L}{2,40}/gu)?.some(isWord) ?? false;
  const isMarks =
    cells.every(isCell) &&
    (cells.includes('') ||
      (/[\s;,]/.test(content) && cells.every((cell) => cell === '+' || isBlankMark(cell))));
  if (!isMarks && /^#+$|^[^\p{L}\d.·•#;,]{3,}$/u.test(content)) return 'rule';
  if (COMMENT.test(text)) {
    // A row that begins with a hole has a blank or another hole.
    const isRowLike =
      cells.some((cell) => /^(0?|-1)$/.test(cell) || isBlankMark(cell)) ||
      /#.*[^#].*#/.test(content);
    return isRowLike && cells.every(isCell) && !hasWord && !/^#[-_]{4,}$/.test(content)
      ? 'row'
      : 'comment';
  }
  const hasDots = /(^|\s)\.(\s|$)|^\S*\.\.\S*$/.test(content);
  return [content, text].some((each) => NUMERIC_TITLE.test(each)) ||
    (hasWord && !hasDots && !WRECKAGE.test(content))
    ? 'words'
    : 'row';
}

export function classify(written: string, number: number): Line {
  // This also undoes a word processor's ellipsis, and full-width digits.
  const text = written.normalize('NFKC').replaceAll(QUOTING, '');
  if (GAP.test(text)) return { kind: 'gap', number, text: '', cells: [] };
  const bare = text
    .replace(ROW_NAME, (name) => (/\p{L}{2}/u.test(text.slice(name.length)) ? name : ''))
    // A semicolon may end a row whose fields have another separator.
    .replace(/^([^;]*[,\t][^;]*);\s*$/, '$1');
  const framed = FRAME.exec(bare)?.[1];
  const fields = fieldsOf(framed?.replace(/,\s*$/, '') ?? bare);
  // A spreadsheet may hold a whole line in one field.
  const filled = fields?.filter(Boolean) ?? [];
  const isWhole = filled.length === 1 && (!isCell(filled[0]) || /^\d{3,}$/.test(filled[0]));
  const content = (isWhole ? filled[0] : (framed ?? bare)).trim();
  const cells = fields && !isWhole ? fields : cellsOf(content);
  const isBarred = fields && /^\s*[|│┃]/.test(bare);
  return {
    kind: kindOf(bare, content, cells),
    number,
    text,
    cells,
    fields,
    framed: framed ?? (isBarred ? bare : undefined),
  };
}

/** Whether a line has a whole row in it beside its words, as in `Try: 3..2`. */
export function holdsRow({ kind, text }: Line, row: Line): boolean {
  const { length } = row.cells;
  if (kind !== 'words' || length < 3) return false;
  if (!/\S[\s;,]+\S/.test(row.text))
    return (text.match(/[\d._-]+/g) ?? []).some(
      (run) => run.length === length && /\D/.test(run) && run !== text.trim(),
    );
  const tokens = text.split(/[\s;,]+/).filter(Boolean);
  return (
    tokens.length > length &&
    [tokens.slice(0, length), tokens.slice(-length)].some((end) => end.every(isCell))
  );
}

/** Whether a line of words or a comment could as well be a row like the one beside it, or a spoilt one. */
export function couldBeRow(line: Line, row: Line): boolean {
  if (/^\d+ ?x ?\d+$/i.test(line.text.trim()) && !/x/i.test(row.text)) return false;
  if (holdsRow(line, row)) return true;
  const cells = row.fields === row.cells && line.fields ? line.fields : line.cells;
  const styleOf = ({ fields, text }: Line): unknown => (fields ? 'fields' : /\S\s+\S/.test(text));
  if (cells.length !== row.cells.length || styleOf(line) !== styleOf(row)) return false;
  const strays = cells.filter((cell) => !isCell(cell)).length;
  if (strays === 0 || line.kind === 'comment') return strays === 0;
  const others = cells.filter(Boolean).length - strays;
  // Where empty fields are the blanks, one word out among the columns stands in place of a clue.
  const isAmongBlanks =
    /^[\t;,]+\p{L}+[\t;,]*$/u.test(line.text) && !row.cells.some(isWrittenBlank);
  return strays === 1 && (others > 0 || isAmongBlanks);
}

/** The numbers of a line that holds nothing else, and so may give a size. In a drawing, clues are indented. */
export function numbersIn({ text }: Line): number[] | undefined {
  const isNumbers =
    !/\b0\d|[2-9]\d\d/.test(text) &&
    /^[";,\t]*\d{1,3}\.?(("? ?[;,\t] ?"?| {1,2})\d{1,3}){0,2}[\s";,]*$/.test(text);
  return isNumbers ? text.match(/\d+/g)?.map(Number) : undefined;
}

export function isRow({ kind }: Line): boolean {
  return kind === 'row' || kind === 'code';
}

export function widthOf(rows: readonly Line[]): number {
  return usualWidth(rows.map(({ cells }) => cells));
}

/** From the first row, or line of a drawing's corners, to the last. */
export function bodyOf(lines: readonly Line[]): Line[] {
  const isBody = (line: Line): boolean =>
    isRow(line) || (line.kind === 'rule' && /[^-=_\s]/.test(line.text));
  return lines.slice(lines.findIndex(isBody), lines.findLastIndex(isBody) + 1);
}
