// Boards in which only a clue's place in its line tells its column: drawings, and grids with spaces for blanks.
import type { Rows } from './cells.ts';

const CORNER = /[+.·•∙●*o┌-╋╒-╰╴-╷]/g;
const CORNER_LINE = /^[ +.·•∙●*o─-╿=_#x×-]+$/;
/** What may stand under a corner. */
const UPRIGHT = /^[ |│┃║‖#x×:]?$/;
const HEAVY = /[=#━═┃║‖]/;
const LIGHT = /[-_─|│:]/;

/** Where the corners are, if the line is a row of them. */
function cornersIn(line: string): number[] | undefined {
  if (!CORNER_LINE.test(line)) return undefined;
  const places = Array.from(line.matchAll(CORNER), ({ index }) => index);
  return places.length > 1 && standApart(places) ? places : undefined;
}

function standApart(places: readonly number[]): boolean {
  return places.every((place, at) => at === 0 || place > places[at - 1] + 1);
}

/** The columns in which the corners stand, if the lines are corners and cells by turns. */
export function cornerColumns(lines: readonly string[]): number[] | undefined {
  if (lines.length < 3 || lines.length % 2 === 0 || !cornersIn(lines[0])) return undefined;
  const corners = lines.filter((_, at) => at % 2 === 0).map(cornersIn);
  const columns = [...new Set(corners.flatMap((places) => places ?? []))].toSorted(
    (one, other) => one - other,
  );
  const [left, right] = [columns[0], columns[columns.length - 1]];
  const liesBetween = (line: string): boolean =>
    (line.slice(0, left) + line.slice(right + 1)).trim() === '' &&
    columns.every((column) => UPRIGHT.test(line.charAt(column)));
  const cellLines = lines.filter((_, at) => at % 2 === 1);
  // Inside a border, a row without clues is not an empty line.
  const isBordered = cellLines.every((line) => line === '' || line.charAt(left).trim() !== '');
  const isDrawing =
    !corners.includes(undefined) &&
    standApart(columns) &&
    cellLines.every(liesBetween) &&
    !(isBordered && cellLines.includes(''));
  return isDrawing ? columns : undefined;
}

/** The rows of a drawing, if the lines are one. Where only some inner edges are drawn, or some are heavier, those are walls. */
export function drawnRows(lines: readonly string[]): Rows | undefined {
  const columns = cornerColumns(lines);
  if (!columns) return undefined;
  const [width, height] = [columns.length - 1, lines.length >> 1];
  const cells = Array.from({ length: height }, (_, row) =>
    columns.slice(1).map((end, column) => {
      const across = (line: string): string => line.slice(columns[column] + 1, end);
      return {
        text: across(lines[2 * row + 1]).trim(),
        below: row + 1 < height ? across(lines[2 * row + 2]) : undefined,
        right: column + 1 < width ? lines[2 * row + 1].charAt(end) : undefined,
      };
    }),
  );
  if (cells.flat().every(({ text }) => text === '')) return undefined;
  const edges = cells.flat().flatMap(({ below = [], right = [] }) => [below, right].flat());
  const isDrawn = (edge: string): boolean => LIGHT.test(edge) || HEAVY.test(edge);
  const isRuled = edges.every(isDrawn);
  const pitch = columns[1] - columns[0];
  // A corner that is missing from every line would hide a column.
  if (!isRuled && columns.some((column, at) => column - columns[0] !== at * pitch))
    return undefined;
  const hasLightEdges = edges.some((edge) => !HEAVY.test(edge));
  const isWall = (edge: string = ''): boolean =>
    isRuled ? hasLightEdges && HEAVY.test(edge) : isDrawn(edge);
  return cells.map((row) => {
    // A heavy rule right across only sets off a header.
    const isHeader = isRuled && row.every(({ below }) => isWall(below));
    return row.map(({ text, below, right }) => {
      const walls = (isWall(below) && !isHeader ? '_' : '') + (isWall(right) ? '|' : '');
      return (/^#+$/.test(text) ? '#' : text || (walls && '.')) + walls;
    });
  });
}

function commonDivisor(one: number, other: number): number {
  return other === 0 ? one : commonDivisor(other, one % other);
}

/** Each line's clues with their places, and the characters from one column to the next. */
function placed(lines: readonly string[]): { clues: [string, number][][]; pitch: number } {
  const matching = (clue: RegExp, isRightAligned: boolean): [string, number][][] =>
    lines.map((line) =>
      Array.from(line.matchAll(clue), ({ 0: text, index }) => [
        text,
        index + (isRightAligned ? text.length - 1 : 0),
      ]),
    );
  for (const clues of [matching(/\S+/g, true), matching(/\S+/g, false)]) {
    const all = clues.flat();
    const pitch = all.reduce((step, [, at]) => commonDivisor(step, Math.abs(at - all[0][1])), 0);
    if (pitch > 1 && all.every(([text]) => text.length < pitch)) return { clues, pitch };
  }
  return { clues: matching(/\S/g, false), pitch: 1 };
}

/** The rows, if the lines hold only clues, in columns, with spaces where some are missing. An indent makes empty columns. */
export function spacedRows(lines: readonly string[], isFramed: boolean): Rows | undefined {
  if (lines.length < 2 || !lines.every((line) => /^[ \p{L}\d#]*$/u.test(line))) return undefined;
  const { clues, pitch } = placed(lines);
  const places = clues.flat().map(([, at]) => Math.floor(at / pitch));
  const start = (clues.flat().at(0)?.[1] ?? 0) % pitch;
  const ends = isFramed
    ? lines.map(({ length }) => Math.floor((length - 1 - start) / pitch))
    : places;
  const width = ends.reduce((one, other) => Math.max(one, other), 0) + 1;
  const left = isFramed ? 0 : places.reduce((one, other) => Math.min(one, other), width);
  const rows = clues.map((row) => {
    const cells = Array.from({ length: width }, () => '');
    for (const [text, at] of row) cells[(at - start) / pitch] = text;
    return cells;
  });
  // A row that is only short has more likely lost a cell.
  const hasBlank = (row: readonly string[]): boolean =>
    row.slice(left, isFramed ? width : Math.max(0, row.findLastIndex(Boolean))).includes('');
  return rows.some(hasBlank) ? rows : undefined;
}
