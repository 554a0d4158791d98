// The third pass begins with every way in which a block's lines could be rows of cells, whatever the genre.
import { checkSize, HOLE, quoted, refuse } from '../reading.ts';
import { isBlankMark, isCell, sizeOf, type Rows, type Table, type StatedSize } from './cells.ts';
import { drawnRows, spacedRows } from './drawn.ts';
import { eitherWay, fits, underSize } from './heading.ts';
import { withAndWithoutLabels } from './labels.ts';
import {
  bodyOf,
  couldBeRow,
  holdsRow,
  isRow,
  MOST_LINES,
  numbersIn,
  widthOf,
  type Line,
} from './lines.ts';
import { tablesOfOneLine, wholeBoardsIn } from './one-line.ts';
import { rowsInCode } from './source-code.ts';

/** Each doubtful line doubles the ways to read a block. */
const MOST_DOUBTFUL = 6;
/** What Markdown draws under a table's header. */
const DIVIDER = /^(?=.*\|)(?=.*-)[-|: ]+$/;

/** A doubtful line is tried both as a row and not. A line with no role plainly is not a row. */
type Role = 'row' | 'doubtful' | undefined;

function rolesOf(lines: readonly Line[], isSized: boolean, hasNoComments: boolean): Role[] {
  const rows = lines.filter(isRow);
  const width = widthOf(rows);
  const model = rows.find(({ cells }) => cells.length === width) ?? rows[0];
  const [first, last] = [lines.indexOf(rows[0]), lines.findLastIndex(isRow)];
  const isElsewhere = (cell: string, line: Line): boolean =>
    lines.some(({ text, cells }) => text !== line.text && cells.includes(cell));

  function roleOfRow(line: Line, at: number): Role {
    // Spaced dashes are a divider or a frame, unless the other rows have them for blanks.
    if (
      /^[-| ]*-[-| ]*$/.test(line.text) &&
      (DIVIDER.test(line.text) ? at === first + 1 : !isElsewhere('-', line))
    )
      return 'doubtful';
    // Under the rows that a size counts, a lone line of numbers is a serial number or an end mark.
    const isOdd =
      at === last && rows.every((row) => (row.cells.length === width) !== (row === line));
    return isSized && isOdd && /^[\d\s,]+$/.test(line.text) && !(line.fields && model.fields)
      ? 'doubtful'
      : 'row';
  }

  function roleOfRule(line: Line, isInner: boolean): Role {
    const { text, cells } = line;
    const isUsed = isCell(cells[0]) && cells[0] !== '' && isElsewhere(cells[0], line);
    // A short one among the rows may be a drawn wall.
    if (isInner && text.trim().length < model.text.trim().length && !DIVIDER.test(text))
      return 'row';
    // One that is a cell short or over may be a row with a slip in it.
    if (cells.length !== width)
      return isUsed && Math.abs(cells.length - width) === 1 ? 'row' : undefined;
    if (cells[0] === HOLE) return hasNoComments ? 'row' : 'doubtful';
    // At the edge it may be a frame or an underline, unless it completes a square.
    const height = lines.filter((each) => isRow(each) || each.text === text).length;
    const isUnderline = lines[lines.indexOf(line) - 1]?.kind === 'words';
    if (isUsed)
      return isInner || /\S \S/.test(text) || (height === width && !isUnderline)
        ? 'row'
        : 'doubtful';
    const hasBlanks = rows.some((row) =>
      row.cells.some((cell) => cell === '' || isBlankMark(cell)),
    );
    return isBlankMark(cells[0]) && !hasBlanks ? 'doubtful' : undefined;
  }

  function roleOfWords(line: Line): Role {
    const { kind, text, fields, cells } = line;
    if (kind === 'comment') return hasNoComments || /\d/.test(text) ? 'row' : 'doubtful';
    const isSpoilt =
      holdsRow(line, model) || !(fields ?? cells).every(isCell) || /^\d.*\p{L}/u.test(text);
    const arePairs =
      /\p{L}/u.test(text) &&
      cells.every((cell) => lines.some((other) => other !== line && other.cells.includes(cell)));
    return isSpoilt || arePairs ? 'row' : 'doubtful';
  }

  return lines.map((line, at) => {
    const { kind } = line;
    const isInner = at > first && at < last;
    if (kind === 'row') return roleOfRow(line, at);
    if (kind === 'words' && isInner) return 'row';
    const between = at < first ? lines.slice(at + 1, first) : lines.slice(last + 1, at);
    const touches = between.every((each) => each.kind === 'padding' || couldBeRow(each, model));
    if (kind === 'rule')
      return touches || line.cells.length === width ? roleOfRule(line, isInner) : undefined;
    if (kind === 'padding') return touches && model.fields ? 'row' : undefined;
    return touches && couldBeRow(line, model) ? roleOfWords(line) : undefined;
  });
}

/** A wide space at the same place in every row may part two puzzles, so it becomes an empty column. */
function withGutter(rows: readonly Line[]): Rows {
  const places = rows.map(
    ({ text }) =>
      /^\s*((?:\S+ )+\S+)(?: {3,}|\t)(?:\S+ )+\S+\s*$/.exec(text)?.[1].split(' ').length,
  );
  const [place] = places;
  const hasGutter =
    place &&
    places.every((each) => each === place) &&
    rows.some(({ cells }) => cells.some(isBlankMark));
  return rows.map(({ cells }) => (hasGutter ? cells.toSpliced(place, 0, '') : cells));
}

/** In a spreadsheet, a line with no separator is one field. Elsewhere, a whole line may stand in one. */
function cellsOf(rows: readonly Line[]): Rows {
  if (!rows.some(({ kind, fields, cells }) => kind === 'row' && fields === cells))
    return withGutter(rows.filter(({ kind }) => kind !== 'padding'));
  const hasEmptyFields = rows.some(({ fields }) => fields?.includes(''));
  return rows.map(({ fields, cells, text }) => fields ?? (hasEmptyFields ? [text.trim()] : cells));
}

/** The rows that may begin another puzzle: those with a wider gap above them than others have. A rule counts as a gap. */
function breaksAmong(rows: readonly Line[], span: readonly Line[]): number[] {
  const isSpacedOut = span.some(({ kind }) => kind === 'gap');
  const gaps = [0];
  for (const line of span.slice(1))
    if (rows.includes(line)) gaps.push(0);
    else if (line.kind === 'comment' ? isSpacedOut : !DIVIDER.test(line.text))
      gaps[gaps.length - 1]++;
  gaps.pop();
  const { length } = rows[0].cells;
  const mayEachBeSquare =
    rows.length !== length &&
    wholeBoardsIn(rows[0]).length > 0 &&
    (isSpacedOut || rows.length * 4 < length);
  const usual = mayEachBeSquare ? -1 : rows.length > 2 ? Math.min(...gaps) : 0;
  const isStack = usual > 0 && rows.length % length === 0;
  return gaps.flatMap((gap, above) =>
    gap > usual || (isStack && (above + 1) % length === 0) ? [above + 1] : [],
  );
}

/** `rows` are some of `lines`. */
function tablesOfRows(
  rows: readonly Line[],
  lines: readonly Line[],
  base: Omit<Table, 'rows'>,
): Table[] {
  const span = lines.slice(lines.indexOf(rows[0]), lines.indexOf(rows[rows.length - 1]) + 1);
  const rules = span.filter(
    (line) => line.kind === 'rule' || (DIVIDER.test(line.text) && !rows.includes(line)),
  );
  const isFramed = rows.every(({ framed }) => framed !== undefined);
  const table: Table = {
    ...base,
    rows: cellsOf(rows),
    layout: isFramed ? 'framed' : undefined,
    breaks: breaksAmong(rows, span),
  };
  if (rows.length === 1) return tablesOfOneLine(rows[0], table);
  // A Markdown table must have a header, so an empty one is no row unless the size counts it.
  const hasEmptyHeader =
    isFramed && rules.length === 1 && rules[0] === span[1] && !table.rows[0].some(Boolean);
  const body = table.rows.slice(1);
  if (hasEmptyHeader && fits(sizeOf(body), base.size))
    return withAndWithoutLabels({ ...table, rows: body });
  // Where a blank is written as nothing, a size may count an empty line as a row of them.
  const withGaps = span.filter((line) => line.kind === 'gap' || rows.includes(line));
  const ways = base.size && withGaps.length > rows.length ? [rows, withGaps] : [rows];
  return ways.flatMap((way) => {
    const texts = way.map(({ framed, text }) => (isFramed ? (framed ?? '') : text));
    const spaced = rules.length === 0 && spacedRows(texts, isFramed);
    const tables = withAndWithoutLabels(way === rows ? table : { ...table, rows: cellsOf(way) });
    return spaced
      ? [...tables, { ...table, rows: spaced, layout: table.layout ?? 'spaced' }]
      : tables;
  });
}

function tablesUnder(
  size: StatedSize | undefined,
  lines: readonly Line[],
  hasNoComments: boolean,
): Table[] {
  if (lines.some(({ kind }) => kind === 'code'))
    return [{ rows: rowsInCode(lines.filter(isRow)), size, layout: 'framed' }];
  const body = bodyOf(lines).map(({ text }) => text);
  const drawn = drawnRows(body);
  if (drawn) {
    // An empty line across a tall drawing may be a row without clues, or part two puzzles.
    const breaks = [...drawn.keys()].filter(
      (row) => body[2 * row + 1] === '' && drawn.length > drawn[0].length,
    );
    return withAndWithoutLabels({ rows: drawn, size, layout: 'drawn', breaks });
  }
  const roles = rolesOf(lines, size !== undefined, hasNoComments);
  const doubtful = lines.filter((_, at) => roles[at] === 'doubtful');
  const names = doubtful.map(({ text }) => `the line ${quoted(text.trim())}`);
  if (doubtful.length > MOST_DOUBTFUL)
    refuse(
      `${names[0]} and others like it may or may not be rows; keep only the rows, with . for each blank`,
    );
  return Array.from({ length: 1 << doubtful.length }, (_, way) => {
    const isDropped = (_each: unknown, at: number): boolean => (way & (1 << at)) > 0;
    const dropped = doubtful.filter(isDropped);
    const rows = lines.filter((line, at) => roles[at] && !dropped.includes(line));
    return rows.length > 0
      ? tablesOfRows(rows, lines, { size, leftOut: names.filter(isDropped) })
      : [];
  }).flat();
}

/** With `hasNoComments`, every line that begins with a hole and has the grid's width is a row. */
export function tablesOf(lines: readonly Line[], hasNoComments: boolean): Table[] {
  const isTooHigh = lines.findLastIndex(isRow) >= MOST_LINES;
  const isTooWide =
    lines.filter(({ cells }) => cells.filter(Boolean).length > 2 * MOST_LINES).length > 1;
  if (isTooHigh || isTooWide)
    checkSize(
      { width: Infinity, height: 1 },
      `a grid of so many ${isTooHigh ? 'rows' : 'columns'}`,
    );
  const { size, rest } = underSize(lines);
  const tables = tablesUnder(size, rest, hasNoComments);
  // Two numbers, as wide as the rows under them, may be either a row or the size.
  const [first, second] = lines.filter(isRow);
  const numbers = second && rest === lines ? numbersIn(first) : undefined;
  if (numbers?.length !== 2) return tables;
  const sizes = eitherWay(numbers[0], numbers[1]).filter((each) => fits(each, size));
  const under = lines.slice(lines.indexOf(first) + 1);
  return [
    ...tables,
    ...tablesUnder({ sizes, text: first.text.trim(), mayBeRow: true }, under, hasNoComments),
  ];
}
