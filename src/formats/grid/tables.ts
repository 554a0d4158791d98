// The third pass begins with every way in which a block's lines could be rows of cells, whatever the genre.
import { HOLE, quoted, refuse, rowsOf } from '../reading.ts';
import { isBlankMark, isCell, sizeOf, type Rows } from './cells.ts';
import { drawnRows, spacedRows } from './drawn.ts';
import { eitherWay, fits, underSize, type StatedSize } from './heading.ts';
import { bodyOf, classify, couldBeRow, isRow, numbersIn, widthOf, type Line } from './lines.ts';
import { rowsInCode } from './source-code.ts';

export interface Table {
  readonly rows: Rows;
  readonly size?: StatedSize | undefined;
  /** What it leaves out that another table may take for cells. */
  readonly leftOut?: readonly string[];
  /** A frame or a drawing shows where the board ends, which bare spaces and a spreadsheet's fields do not. */
  readonly layout?: 'framed' | 'drawn' | 'spaced' | undefined;
  /** The rows that have a gap or a rule above them. */
  readonly breaks?: readonly number[] | undefined;
}

/** Each doubtful line doubles the ways to read a block. */
const MOST_DOUBTFUL = 6;
/** Every cell after a size, or after a square's side. */
const SIZE_AND_CELLS = [
  /^((\d+)(?: ?[x×] ?|[ ,;\t])(\d+))[ :,;\t]+(.{9,})$/i,
  /^((\d+))()[ :,;\t]+(.{9,})$/,
];

export function without(table: Table, what: string, rows: Rows): Table {
  const breaks = table.breaks
    ?.map((row) => row + rows.length - table.rows.length)
    .filter((row) => row > 0);
  return { ...table, rows, breaks, leftOut: [...(table.leftOut ?? []), what] };
}

function folded(cells: readonly string[], sizes: StatedSize['sizes'], size?: StatedSize): Table[] {
  return sizes
    .filter(({ width, height }) => width * height === cells.length && Math.min(width, height) > 1)
    .map(({ width }) => ({ rows: rowsOf(cells, width), size, layout: 'framed' }));
}

/** The boards that one line plainly holds whole: under or after its size, with `/` between its rows, or as a square. */
export function wholeBoardsIn({ text, cells }: Line, size?: StatedSize): Table[] {
  if (!size) {
    for (const pattern of SIZE_AND_CELLS) {
      const [, given, one, other, rest] = pattern.exec(text.trim()) ?? [];
      const sizes = eitherWay(Number(one), Number(other || one));
      const isLikely =
        Math.min(Number(one), Number(other || one)) > 2 &&
        sizes[0].width * sizes[0].height <= rest.length;
      const boards = isLikely ? folded(classify(rest, 0).cells, sizes, { sizes, text: given }) : [];
      if (boards.length > 0) return boards;
    }
  }
  const rows = text.includes('/') ? text.split('/').map((row) => classify(row, 0).cells) : [];
  if (rows.length > 1 && rows.flat().every(isCell)) return [{ rows, size, layout: 'framed' }];
  const side = Math.round(Math.sqrt(cells.length));
  return folded(cells, size?.sizes ?? (side > 3 ? eitherWay(side, side) : []), size);
}

/** A line of 9 or 12 cells may be a board one cell high, or a rectangle. */
function tablesOfOneRow(strip: Table, line: Line): Table[] {
  const boards = wholeBoardsIn(line, strip.size);
  if (strip.size || boards.length > 0) return boards.length > 0 ? boards : [strip];
  // With no second row to show a table, bars between cells may be meant for walls.
  if (line.fields && !line.framed && line.text.includes(' | '))
    return [{ rows: [line.text.trim().split(/ +/)] }];
  const { length } = line.cells;
  let side = Math.floor(Math.sqrt(length));
  while (side > 2 && length % side !== 0) side--;
  return [strip, ...(side > 2 ? folded(line.cells, eitherWay(side, length / side)) : [])];
}

/** As in `0 1 2`, `A B C` or `r1 r2 r3`. */
function countsUp(labels: readonly string[]): boolean {
  if (labels.length < 3 || !/[01a]/i.test(labels[0])) return false;
  const places = labels.map((label) => {
    const [, number, letter] = /^(?:[a-z ]*(\d+)|([a-z]))[:.)|]?$/i.exec(label) ?? [];
    return letter ? Number.parseInt(letter, 36) - 9 : Number(number);
  });
  return places[0] <= 1 && places.every((place, at) => place === places[0] + at);
}

/** The table, and the same without a first row or column that may be labels, or a list's bullets. */
function withAndWithoutLabels(table: Table): Table[] {
  const filled = table.rows.filter((row) => row.some(Boolean));
  const [top, ...below] = filled;
  if (below.length === 0) return [table];
  const tables = [table];
  const start = Math.min(...filled.map((row) => row.findIndex(Boolean)));
  const labels = top.slice(top.findIndex(Boolean), top.findLastIndex(Boolean) + 1);
  // A chessboard's rows count down.
  const areLabelled = (rows: Rows): boolean =>
    countsUp(rows.map((row) => row[start])) ||
    (rows.length > 3 && countsUp(rows.map((row) => row[start]).toReversed()));
  const columns = [labels, labels.slice(1)].find(countsUp)?.length;
  if (columns && areLabelled(below)) {
    const rows = below.map((row) =>
      row.slice(start + 1, Math.max(start + columns, row.findLastIndex(Boolean)) + 1),
    );
    if (sizeOf(rows).width === columns)
      tables.push({
        ...without(table, 'the numbering along the top and the left', rows),
        layout: 'framed',
      });
  }
  if (countsUp(labels) && below.length > 1 && top.length === below[0].length && top[start] !== '')
    tables.push(
      without(
        table,
        `the line ${quoted(labels.join(' '))}`,
        table.rows.slice(table.rows.indexOf(top) + 1),
      ),
    );
  const rest = table.rows.map((row) => row.slice(start + 1));
  const areBullets =
    filled.every((row) => /^[-*•+]$/.test(row[start]) && row[start] === top[start]) &&
    (rest[0].length === rest.length || !rest.flat().includes(top[start]));
  if ((areBullets || areLabelled(filled)) && sizeOf(rest).width > 1)
    tables.push(without(table, 'the first column', rest));
  return tables;
}

/** The lines that are rows or may be, and those of them that are in doubt. The rest plainly are not rows. */
function possibleRows(
  lines: readonly Line[],
  size: StatedSize | undefined,
  hasNoComments: boolean,
): { possible: Line[]; doubtful: Line[] } {
  const rows = lines.filter(isRow);
  const width = widthOf(rows);
  const model = rows.find(({ cells }) => cells.length === width) ?? rows[0];
  const [first, last] = [lines.indexOf(rows[0]), lines.findLastIndex(isRow)];
  const hasBlanks = rows.some(({ cells }) =>
    cells.some((cell) => cell === '' || isBlankMark(cell)),
  );

  function roleOf(line: Line, at: number): 'row' | 'doubtful' | undefined {
    const { kind, text, cells } = line;
    const isInner = at > first && at < last;
    const touches = (at < first ? lines.slice(at + 1, first) : lines.slice(last + 1, at)).every(
      (each) => each.kind === 'padding' || couldBeRow(each, model),
    );
    if (kind === 'padding') return model.fields && touches ? 'row' : undefined;
    // A line of one mark may be blanks or holes, or else a rule.
    const isUsed =
      cells[0] !== '' &&
      rows.some((row) => row !== line && row.text !== text && row.cells.includes(cells[0]));
    if (kind === 'rule') {
      if (cells.length !== width)
        return isUsed && touches && Math.abs(cells.length - width) === 1 ? 'row' : undefined;
      if (cells[0] === HOLE ? hasNoComments : isUsed && (isInner || /\S \S/.test(text)))
        return 'row';
      return isUsed || cells[0] === HOLE || (isBlankMark(cells[0]) && !hasBlanks)
        ? 'doubtful'
        : undefined;
    }
    if (kind === 'row') {
      const isDashes = /^[-_| ]+$/.test(text) && cells[0] !== '';
      if (isDashes && (text.includes('|') ? at === first + 1 : hasBlanks && !isUsed && !isInner))
        return 'doubtful';
      // Under the rows that a size counts, a lone line of numbers is a serial number or an end mark.
      const isOdd =
        at === last && rows.every((row) => (row.cells.length === width) !== (row === line));
      return size && isOdd && /^[\d\s,]+$/.test(text) && !(line.fields && model.fields)
        ? 'doubtful'
        : 'row';
    }
    if (kind === 'words' && isInner) return 'row';
    if (!touches || !couldBeRow(line, model)) return undefined;
    const isPaired = (cell: string): boolean =>
      lines.some((other) => other !== line && other.cells.includes(cell));
    const isSurelyRow =
      kind === 'comment'
        ? hasNoComments || /\d/.test(text)
        : !(line.fields ?? cells).every(isCell) ||
          /^\d.*\p{L}/u.test(text) ||
          (/\p{L}/u.test(text) && cells.every(isPaired));
    return isSurelyRow ? 'row' : 'doubtful';
  }

  const roles = lines.map(roleOf);
  const doubtful = lines.filter((_, at) => roles[at] === 'doubtful');
  if (doubtful.length > MOST_DOUBTFUL)
    refuse(
      `lines such as ${quoted(doubtful[0].text.trim())} may or may not be rows; keep only the rows, with . for each blank`,
    );
  return { possible: lines.filter((_, at) => roles[at]), doubtful };
}

function cellsOf(rows: readonly Line[]): Rows {
  const isSheet = rows.some(({ kind, fields, cells }) => kind === 'row' && fields === cells);
  const hasEmptyFields = isSheet && rows.some(({ fields }) => fields?.includes(''));
  return rows
    .filter(({ kind }) => isSheet || kind !== 'padding')
    .map(({ fields, cells, text }) =>
      isSheet && fields ? fields : hasEmptyFields ? [text.trim()] : cells,
    );
}

/** `rows` are some of `lines`. */
function tablesOfRows(
  rows: readonly Line[],
  lines: readonly Line[],
  base: Omit<Table, 'rows'>,
): Table[] {
  const { size } = base;
  const isFramed = rows.every(({ framed }) => framed !== undefined);
  const span = lines.slice(lines.indexOf(rows[0]), lines.indexOf(rows[rows.length - 1]) + 1);
  // Rows with the same gap after each are one board.
  const gaps = rows
    .slice(1)
    .map(
      (row, before) =>
        span
          .slice(span.indexOf(rows[before]) + 1, span.indexOf(row))
          .filter(({ kind }) => kind === 'gap' || (kind === 'rule' && !isFramed)).length,
    );
  const usual = gaps.length > 1 ? Math.min(...gaps) : 0;
  const breaks = [...rows.keys()].filter((at) => gaps[at - 1] > usual);
  const table: Table = {
    ...base,
    rows: cellsOf(rows),
    layout: isFramed ? 'framed' : undefined,
    breaks,
  };
  if (rows.length === 1) return tablesOfOneRow(table, rows[0]);
  // A Markdown table must have a header, so an empty one is no row unless the size counts it.
  const dividers = span.filter(
    (line) => /^(?=.*\|)(?=.*-)[-|: ]+$/.test(line.text) && !rows.includes(line),
  );
  const isHeaded = dividers.length === 1 && dividers[0] === span[1] && !rows[0].cells.some(Boolean);
  if (isHeaded && fits(sizeOf(table.rows.slice(1)), size))
    return withAndWithoutLabels({ ...table, rows: table.rows.slice(1) });
  // Where a blank is written as nothing, a size may count an empty line as a row of them.
  const withGaps = span.filter((line) => line.kind === 'gap' || rows.includes(line));
  return [rows, ...(size && withGaps.length > rows.length ? [withGaps] : [])].flatMap((some) => {
    const spaced = spacedRows(
      some.map(({ framed, text }) => (isFramed ? (framed ?? '') : text)),
      isFramed,
    );
    return [
      ...withAndWithoutLabels(some === rows ? table : { ...table, rows: cellsOf(some) }),
      ...(spaced && !span.some(({ kind }) => kind === 'rule')
        ? [{ ...table, rows: spaced, layout: table.layout ?? 'spaced' }]
        : []),
    ];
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
  const drawn =
    drawnRows(body) ??
    (countsUp(body[0].trim().split(/ +/)) ? drawnRows(body.slice(1)) : undefined);
  if (drawn) return withAndWithoutLabels({ rows: drawn, size, layout: 'drawn' });
  const { possible, doubtful } = possibleRows(lines, size, hasNoComments);
  return Array.from({ length: 1 << doubtful.length }, (_, way) => {
    const dropped = doubtful.filter((_line, at) => way & (1 << at));
    const leftOut = dropped.map(({ text }) => `the line ${quoted(text.trim())}`);
    return tablesOfRows(
      possible.filter((line) => !dropped.includes(line)),
      lines,
      { size, leftOut },
    );
  }).flat();
}

/** With `hasNoComments`, every line that begins with a hole and has the grid's width is a row. */
export function tablesOf(lines: readonly Line[], hasNoComments: boolean): Table[] {
  const { size, rest } = underSize(lines);
  const tables = tablesUnder(size, rest, hasNoComments);
  // Two numbers, as wide as the rows under them, may be either a row or the size.
  const [first, second] = rest.filter(isRow);
  const [one, other, more] = (second && numbersIn(first)) ?? [];
  if (other === undefined || more !== undefined || rest !== lines) return tables;
  const sizes = eitherWay(one, other).filter((each) => fits(each, size));
  const sized = tablesUnder(
    { sizes, text: first.text.trim(), mayBeRow: true },
    rest.slice(rest.indexOf(first) + 1),
    hasNoComments,
  );
  return [...tables, ...sized];
}
