// A board drawn in characters: lines of corners or dots, with the cells on the lines between.
import type { Block, Candidate } from './candidate.ts';

const CORNER = /[+.·•∙●*o┌-╋╒-╰╴-╷]/g;
const CORNER_LINE = /^[ +.·•∙●*o─-╿=_#x×-]+$/;
/** What may stand under a corner. */
const UPRIGHT = /^[ |│┃║‖#x×:]?$/;
const HEAVY = /[=#━═┃║‖]/;
const LIGHT = /[-_─|│:]/;

/** Where the corners are, if the line is a row of them. */
export function cornersIn(line: string): number[] | undefined {
  if (!CORNER_LINE.test(line)) return undefined;
  const places = Array.from(line.matchAll(CORNER), ({ index }) => index);
  const standApart = places.every((place, at) => at === 0 || place > places[at - 1] + 1);
  return places.length > 1 && standApart ? places : undefined;
}

/** The columns in which a drawing has its corners, if the lines are one. */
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
  const isDrawing =
    !corners.includes(undefined) &&
    columns.every((column, at) => at === 0 || column > columns[at - 1] + 1) &&
    cellLines.every(liesBetween) &&
    cellLines.some((line) =>
      columns.slice(1).some((end, at) => line.slice(columns[at] + 1, end).trim() !== ''),
    );
  return isDrawing ? columns : undefined;
}

/** Nothing, unless the block is a drawing. Where only some inner edges are drawn, or some are heavier, those are walls. */
export function drawnCandidates(block: Block): Candidate[] {
  const { lines } = block;
  const columns = cornerColumns(lines);
  if (!columns) return [];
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
  const edges = cells
    .flat()
    .flatMap(({ below, right }) => [below, right].filter((edge) => edge !== undefined));
  const isDrawn = (edge: string): boolean => LIGHT.test(edge) || HEAVY.test(edge);
  const isRuled = edges.every(isDrawn);
  const hasLightEdges = edges.some((edge) => !HEAVY.test(edge));
  const isWall = (edge: string = ''): boolean =>
    isRuled ? hasLightEdges && HEAVY.test(edge) : isDrawn(edge);
  const rows = cells.map((row) => {
    // A heavy rule right across only sets off a header.
    const isHeader = isRuled && row.every(({ below }) => isWall(below));
    return row.map(({ text, below, right }) => {
      const walls = (isWall(below) && !isHeader ? '_' : '') + (isWall(right) ? '|' : '');
      return (/^#+$/.test(text) ? '#' : text || (walls && '.')) + walls;
    });
  });
  const isEven = columns.every(
    (column, at) => column - columns[0] === at * (columns[1] - columns[0]),
  );
  const objection =
    isRuled || isEven
      ? undefined
      : 'this seems to be a drawing of a board, but its corners are unevenly spaced; type its cells as rows, with . for each blank';
  return [{ ...block, rows, isDrawn: true, objection }];
}
