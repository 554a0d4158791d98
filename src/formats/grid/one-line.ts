// A whole board on one line.
import { rowsOf } from '../reading.ts';
import { isCell, type Table, type StatedSize } from './cells.ts';
import { eitherWay } from './heading.ts';
import { classify, type Line } from './lines.ts';

/** Two sides, or a square's one, and then every cell. */
const SIZE_AND_CELLS = [
  /^(([3-9]|[1-9]\d)(?: ?[x×] ?|[ ,;\t])([3-9]|[1-9]\d))[ :,;\t]+(.{9,})$/i,
  /^(([3-9]|[1-9]\d))()[ :,;\t]+(.{9,})$/,
];

const ROW_ENDS = ['/', '\\n', '|', ';', ',', ' '];

function folded(cells: readonly string[], sizes: StatedSize['sizes'], size?: StatedSize): Table[] {
  return sizes
    .filter(({ width, height }) => width * height === cells.length)
    .map(({ width }) => ({ rows: rowsOf(cells, width), size, layout: 'framed' }));
}

/** The boards that a line holds after their own size. */
function sizedBoardsIn({ text }: Line): Table[] {
  return SIZE_AND_CELLS.flatMap((pattern) => {
    const [, given, one, other, rest] = pattern.exec(text.trim()) ?? [];
    const sizes = eitherWay(Number(one), Number(other || one));
    const isLongEnough = sizes[0].width * sizes[0].height <= (rest?.length ?? 0);
    return isLongEnough ? folded(classify(rest, 0).cells, sizes, { sizes, text: given }) : [];
  });
}

/** The boards that a line plainly holds whole: by a size, with a mark between the rows, or as a square. */
export function wholeBoardsIn(line: Line, size?: StatedSize): Table[] {
  const { text, cells } = line;
  for (const mark of cells.every(isCell) ? [] : ROW_ENDS) {
    const rows = text
      .trim()
      .split(mark)
      .map((row) => classify(row, 0).cells);
    const isGrid = rows.every(
      (row) => row.length > 1 && row.length === rows[0].length && row.every(isCell),
    );
    if (rows.length > 1 && isGrid) return [{ rows, size, layout: 'framed' }];
  }
  if (size) return folded(cells, size.sizes, size);
  const sized = sizedBoardsIn(line);
  const side = Math.round(Math.sqrt(cells.length));
  return sized.length > 0 || side < 4 ? sized : folded(cells, eitherWay(side, side));
}

/** Whether a line cannot be a row of a larger board. One of 16 cells can, and so can a 3 and then 9 cells. */
export function isWholeBoard(line: Line, size?: StatedSize): boolean {
  const isSure = ({ rows, size: own }: Table): boolean =>
    !line.cells.every(isCell) || (own !== undefined && (own === size || rows.flat().length > 9));
  return line.kind === 'code' || wholeBoardsIn(line, size).some(isSure);
}

/** Otherwise a line of 9 or 12 cells, say, may be a board one cell high or a rectangle. */
export function tablesOfOneLine(line: Line, strip: Table): Table[] {
  const boards = wholeBoardsIn(line, strip.size);
  if (boards.length > 0) return boards;
  const { length } = line.cells;
  let side = Math.floor(Math.sqrt(length));
  while (side > 2 && length % side !== 0) side--;
  return [
    strip,
    ...(side > 2 ? folded(line.cells, eitherWay(side, length / side), strip.size) : []),
  ];
}
