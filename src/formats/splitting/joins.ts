// Where an empty line does not end a puzzle, and where a puzzle ends without one.
import { LONGEST_SIDE } from '../../core/board.ts';
import { sizeOf, type Sides } from '../grid/candidate.ts';
import { cellsOf, couldBeRow, fieldsOf, LONGEST_ROW, widthOf } from '../grid/cells.ts';
import { cornerColumns, cornersIn } from '../grid/drawn.ts';
import { hasCross, hasSides, sideIn, sidesIn } from '../grid/sizes.ts';
import { isProse, isTitle } from '../grid/titles.ts';
import type { Paragraph } from './paragraph.ts';

/** A size, a title of a few lines, and a drawing of the largest board. */
export const MOST_GRID_LINES = 2 * LONGEST_SIDE + 6;

/** Whether these lines end with a size and all the rows that it counts. */
function isComplete(lines: readonly string[]): boolean {
  const start = lines.slice(0, 4).findIndex((line) => sidesIn(line));
  const sides = sidesIn(lines[start] ?? '');
  const rows = lines.slice(start + 1);
  if (!sides?.includes(rows.length) || rows.length === 0) return false;
  // Among rows of two cells apart, two numbers are one more row.
  const couldBeRows =
    !hasCross(lines[start]) &&
    fieldsOf(rows[0]).length <= 2 &&
    widthOf(rows[0]) === 2 &&
    /\S[\s,;]|^[\t,;]/.test(rows[0].trimEnd());
  return !couldBeRows && hasSides(sizeOf(cellsOf(rows)), sides);
}

/** Whether a line begins another grid straight under one: with its size, or with a title like the first one's. */
export function beginsNextGrid(line: string, above: readonly string[]): boolean {
  const last = above[above.length - 1];
  if (above.length < 2 || above.length > MOST_GRID_LINES) return false;
  if (sidesIn(line)) return isComplete(above);
  if (!isProse(line, last) || !couldBeRow(last) || isTitle([last])) return false;
  return isComplete(above) || (fieldsOf(line)[0] === fieldsOf(above[0])[0] && isTitle([above[0]]));
}

/** The size that a paragraph of one line may give for the next. */
export function sidesAlone({ lines }: Paragraph): Sides | undefined {
  if (lines.length !== 1) return undefined;
  const side = sideIn(lines[0]);
  return side === undefined ? sidesIn(lines[0]) : [side, side];
}

export function isSizeOf(size: Paragraph, { lines, allLines }: Paragraph): boolean {
  const sides = sidesAlone(size) ?? [0, 0];
  if (allLines.length === 1)
    return Math.min(...sides) > 2 && widthOf(lines[0]) === sides[0] * sides[1];
  // No board of a cell or two has so high a number, so it is a size even if the rows fall short of it.
  const isSurelySize =
    Math.min(...sides) > 2 &&
    Math.max(...sides) > 4 &&
    sidesIn(size.lines[0]) &&
    !sidesIn(lines[0]);
  return (
    Boolean(isSurelySize) ||
    sides.some(
      (side) =>
        (side >= lines.length && side <= allLines.length) ||
        (side * 2 + 1 === lines.length && cornersIn(lines[0])),
    )
  );
}

/** Whether a paragraph may be one row of a grid that has an empty line after each. The first may have a heading. */
export function isLoneRow({ allLines }: Paragraph, isFirst: boolean): boolean {
  const row = allLines[allLines.length - 1];
  const above = allLines.slice(0, -1);
  if (above.length > (isFirst ? 3 : 0) || row.length > LONGEST_ROW) return false;
  const isHeading = (line: string): boolean =>
    isProse(line, row) || (Math.min(...(sidesIn(line) ?? [0])) > 2 && widthOf(row) > 2);
  return (
    above.every(isHeading) && (couldBeRow(row) ? !/\p{Lu}\p{Ll}{2}/u.test(row) : !isTitle([row]))
  );
}

/** The width that most lone rows share, if they are one grid. A few long lines are more likely a board each. */
export function doubleSpacedWidth(rows: readonly Paragraph[]): number | undefined {
  const widths = rows.map(({ allLines }) => widthOf(allLines[allLines.length - 1]));
  const width = widths.toSorted((one, other) => one - other)[widths.length >> 1];
  const count = widths.filter((each) => each === width).length;
  const isBoardEach = width > 4 * count && Number.isInteger(Math.sqrt(width));
  const isGrid =
    count > 1 && count * 2 > widths.length && rows.some(({ lines }) => lines.length > 0);
  return isGrid && !isBoardEach ? width : undefined;
}

/** The lines of corners and cells at the end of a text. */
function closingDrawing(lines: readonly string[]): readonly string[] {
  let start = lines.length - 1;
  while (start >= 2 && cornersIn(lines[start - 2])) start -= 2;
  return lines.slice(start);
}

/** Between rows of dots, a row without clues is an empty line. Two drawings that each look whole are two puzzles. */
export function continuesDrawing(above: readonly string[], below: readonly string[]): boolean {
  if (!cornersIn(below[0] ?? '') || above.length > MOST_GRID_LINES) return false;
  const top = closingDrawing(above);
  const columns = cornerColumns([...top, '', ...below]);
  if (!columns || cornersIn(top[0])?.length !== cornersIn(below[0])?.length) return false;
  const hasBorder = [top, below].some(
    (part) =>
      part.length > 1 && part.every((line) => /^\s*[+|┌-╿│]/.test(line) && /[-|─│]/.test(line)),
  );
  const looksWhole = (part: readonly string[]): boolean =>
    (part.length >> 1) * 3 >= (columns.length - 1) * 2;
  return !hasBorder && !(looksWhole(top) && looksWhole(below));
}

/** Whether a paragraph marks the level or the upright edges of the grid above it, as in a .slk file. */
export function isEdgeGrid(grid: readonly string[], { allLines }: Paragraph): boolean {
  const sides = sidesIn(grid[0]);
  const marks = sides ? /^[\s._|x01-]+$/ : /^[\s._|-]+$/;
  if (allLines.length > LONGEST_SIDE + 1 || !allLines.every((line) => marks.test(line)))
    return false;
  const { width, height } = sizeOf(cellsOf(sides && grid.length > 1 ? grid.slice(1) : grid));
  const edges = { width: allLines[0].replaceAll(/\s|-(?=1)/g, '').length, height: allLines.length };
  return (
    (edges.width === width && edges.height === height + 1) ||
    (edges.width === width + 1 && edges.height === height)
  );
}
