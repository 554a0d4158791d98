// Where an empty line does not end a puzzle, and where a puzzle ends without one.
import { LONGEST_SIDE } from '../../core/board.ts';
import { foreignFormatOf } from '../foreign/formats.ts';
import { sizeOf, type Sides } from '../grid/candidate.ts';
import {
  cellsOf,
  couldBeRow,
  fieldsOf,
  fitsAmong,
  LONGEST_ROW,
  tokensOf,
  widthOf,
} from '../grid/cells.ts';
import { looksLikeComment } from '../grid/comments.ts';
import { cornerColumns, cornersIn } from '../grid/drawn.ts';
import { hasCross, hasSides, sideIn, sidesIn, THREE_NUMBERS } from '../grid/sizes.ts';
import { announcesAnswer, isProse, isTitle } from '../grid/titles.ts';
import type { Paragraph } from './paragraph.ts';

/** A size, a title of a few lines, and a drawing of the largest board. */
export const MOST_GRID_LINES = 2 * LONGEST_SIDE + 6;

/** Where a grid's size line is, under any title or count of boards; or -1. */
function sizeLineIn(lines: readonly string[]): number {
  const start = lines.slice(0, 4).findIndex((line) => !isTitle([line]) || sidesIn(line));
  const at = start === 0 && sideIn(lines[0]) !== undefined ? 1 : start;
  return sidesIn(lines[at] ?? '') ? at : -1;
}

export function hasSizeLine(lines: readonly string[]): boolean {
  const [first, ...rows] = lines;
  return (
    sizeLineIn(lines) >= 0 ||
    (THREE_NUMBERS.test(first) && rows.length > 0 && !fitsAmong(first, rows))
  );
}

/** Whether these lines end with a size and all the rows that it counts. */
function isComplete(lines: readonly string[]): boolean {
  const start = sizeLineIn(lines);
  const sides = sidesIn(lines[start] ?? '');
  const rows = lines.slice(start + 1);
  if (!sides?.includes(rows.length) || rows.length === 0) return false;
  return hasSides(sizeOf(cellsOf(rows)), sides);
}

/** Whether a line begins another grid straight under one: with its size, or with a first line like the other's. */
export function beginsNextGrid(line: string, above: readonly string[]): boolean {
  const last = above[above.length - 1];
  if (above.length < 2 || above.length > MOST_GRID_LINES) return false;
  const isLikeFirst = fieldsOf(line)[0] === fieldsOf(above[0])[0];
  if (foreignFormatOf(above.slice(0, 3).join('\n'))) return isLikeFirst;
  // Two numbers that fit among the rows are one more of them.
  if (sidesIn(line)) return (hasCross(line) || !fitsAmong(line, [last])) && isComplete(above);
  if (announcesAnswer(line)) return !isTitle(above);
  if (!isProse(line, last) || !couldBeRow(last) || isTitle([last])) return false;
  return isComplete(above) || (isLikeFirst && isTitle([above[0]]));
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
    return Math.min(...sides) > 2 && widthOf(allLines[0]) === sides[0] * sides[1];
  // Two such numbers are hardly a board of two cells, so they are the size even if the rows do not match.
  const isSurelySize = Math.min(...sides) > 2 && sidesIn(size.lines[0]) && !sidesIn(allLines[0]);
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
    isProse(line, row) ||
    (isTitle([line]) && /\p{Ll}{3}/u.test(line) && !/\p{L}/u.test(row)) ||
    (Math.min(...(sidesIn(line) ?? [0])) > 2 && widthOf(row) > 2);
  if (!above.every(isHeading) || (above.length > 0 && sidesIn(row))) return false;
  // Capitals, or a line of dashes, could be a title but could as well be a row.
  return !isTitle([row]) || (couldBeRow(row) && !/\p{L}\p{Ll}{2}/u.test(row));
}

/** Whether the gap above a paragraph is wider than that between the lone rows before it. */
export function isSetApart(rows: readonly Paragraph[], next: Paragraph): boolean {
  const gap = (above: Paragraph, below: Paragraph): number =>
    below.line - above.line - above.allLines.length;
  const [before, last] = rows.slice(-2);
  return rows.length > 1 && gap(last, next) > gap(before, last);
}

/** Whether a row's clues pair up or count from 1, with no need of any other row. */
function isWholeStrip(row: string): boolean {
  const clues = tokensOf(row).filter((token) => /[\p{L}\d]/u.test(token));
  const isPaired = (clue: string): boolean => clues.filter((each) => each === clue).length === 2;
  return (
    clues.length > 1 &&
    (clues.every(isPaired) || clues.every((_, at) => clues.includes(String(at + 1))))
  );
}

/** Whether lines with gaps between them are more likely boards one cell high, or a square board each. */
function isBoardEach(rows: readonly string[], width: number): boolean {
  return (
    (width > 4 * rows.length && Number.isInteger(Math.sqrt(width))) ||
    (rows.length === 2 && width <= 3) ||
    (rows.length <= 3 && rows.every(isWholeStrip)) ||
    (new Set(rows).size === 1 && isWholeStrip(rows[0]))
  );
}

/** The width that most lone rows share, if they are one grid. */
export function doubleSpacedWidth(rows: readonly Paragraph[]): number | undefined {
  const lines = rows.map(({ allLines }) => allLines[allLines.length - 1]);
  const widths = lines.map(widthOf);
  const width = widths.toSorted((one, other) => one - other)[widths.length >> 1];
  const alike = lines.filter((_, at) => widths[at] === width);
  const count = alike.length;
  const sides = sidesIn(rows[0].allLines[0]);
  const isSized = sides !== undefined && hasSides({ width, height: count }, sides);
  const isGrid = count > (width > 2 ? 1 : 2) && count * 2 > widths.length;
  return isGrid && (isSized || !isBoardEach(alike, width)) ? width : undefined;
}

/** The lines of corners and cells at the end of a text. */
function closingDrawing(lines: readonly string[]): readonly string[] {
  let start = lines.length - 1;
  while (start >= 2 && cornersIn(lines[start - 2])) start -= 2;
  return lines.slice(start);
}

/**
 * Between rows of dots, a row without clues is an empty line. Two parts that would make a board
 * over twice as high as wide are two puzzles, if each looks whole.
 */
export function continuesDrawing(above: readonly string[], below: readonly string[]): boolean {
  if (!cornersIn(below[0] ?? '') || above.length > MOST_GRID_LINES) return false;
  const top = closingDrawing(above);
  const columns = cornerColumns([...top, '', ...below]);
  if (!columns || cornersIn(top[0])?.length !== cornersIn(below[0])?.length) return false;
  const hasBorder = [top, below].some(
    (part) =>
      part.length > 1 && part.every((line) => /^\s*[+|│-╿]/.test(line) && /[-|─│]/.test(line)),
  );
  const width = columns.length - 1;
  const looksWhole = (part: readonly string[]): boolean =>
    part.length >> 1 >= Math.max(3, (width * 2) / 3);
  const sides = sidesIn(above[sizeLineIn(above)] ?? '');
  if (sides) return !hasSides({ width, height: top.length >> 1 }, sides);
  const isTall = (top.length + below.length) / 2 > 2 * width;
  const areAlike = top.length === below.length || width > 4;
  return !hasBorder && !(isTall && areAlike && looksWhole(top) && looksWhole(below));
}

/** Whether a paragraph marks the level or the upright edges of the grid above it, as in a .slk file. */
export function isEdgeGrid(above: readonly string[], { allLines }: Paragraph): boolean {
  const grid = above.filter((line) => !looksLikeComment(line));
  if (grid.length < 2) return false;
  const start = sizeLineIn(grid.slice(0, -1));
  const marks = start >= 0 ? /^[\s._|x01-]+$/ : /^([\s._|-]+|[\s0]+)$/;
  if (allLines.length > LONGEST_SIDE + 1 || !allLines.every((line) => marks.test(line)))
    return false;
  const { width, height } = sizeOf(cellsOf(grid.slice(start + 1)));
  if (Math.min(width, height) < 2) return false;
  const edges = { width: allLines[0].replaceAll(/\s|-(?=1)/g, '').length, height: allLines.length };
  return (
    (edges.width === width && edges.height === height + 1) ||
    (edges.width === width + 1 && edges.height === height)
  );
}
