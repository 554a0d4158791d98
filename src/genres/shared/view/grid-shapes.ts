import { asSquare, type SquareBoard } from '../../../core/board.ts';
import { emptyMarks, LINE } from '../../../core/marks.ts';
import { tracePaths } from '../../../core/paths.ts';
import {
  cached,
  edgeMiddle,
  edgePoints,
  tint,
  type LineShape,
  type Shape,
} from '../../../core/shapes.ts';
import { NONE } from '../../../grid/graph.ts';
import { DOWN, RIGHT, squareGridOf } from '../../../grid/square.ts';

const RULE = { kind: 'line', width: 0.025, ink: 'grid' } as const;
const OUTLINE_WIDTH = 0.045;

function rule(x: number, y: number, toX: number, toY: number): LineShape {
  return {
    ...RULE,
    points: [
      { x, y },
      { x: toX, y: toY },
    ],
  };
}

/** Whether there is a cell in a row and column, which may lie beyond the border. */
function hasCell({ graph }: SquareBoard, row: number, column: number): boolean {
  const cell = graph.vertexAt(row, column);
  return cell !== NONE && !graph.isHole(cell);
}

/** The straight runs of sides that have a cell on both hands, down the board or across it. */
function rulesOf(board: SquareBoard, isUpright: boolean): LineShape[] {
  const [count, length] = isUpright ? [board.width, board.height] : [board.height, board.width];
  const has = (line: number, along: number): boolean =>
    isUpright ? hasCell(board, along, line) : hasCell(board, line, along);
  const rules: LineShape[] = [];
  for (let line = 1; line < count; line++)
    for (let along = 0, start = 0; along <= length; along++) {
      if (has(line - 1, along) && has(line, along)) continue;
      if (along > start)
        rules.push(isUpright ? rule(line, start, line, along) : rule(start, line, along, line));
      start = along + 1;
    }
  return rules;
}

/** The sides that have a cell on one hand only, joined up along the cells' corners. */
function outlineOf(board: SquareBoard): Shape[] {
  const corners = squareGridOf(board.width + 1, board.height + 1);
  const sides = emptyMarks(corners);
  for (let corner = 0; corner < corners.vertexCount; corner++) {
    const [row, column] = [corners.row(corner), corners.column(corner)];
    const isCell = hasCell(board, row, column);
    if (isCell !== hasCell(board, row - 1, column)) sides[corners.edgeFrom(corner, RIGHT)] = LINE;
    if (isCell !== hasCell(board, row, column - 1)) sides[corners.edgeFrom(corner, DOWN)] = LINE;
  }
  return tracePaths(corners, sides).map((path) => ({
    kind: 'line',
    points: path.map((corner) => ({ x: corners.column(corner), y: corners.row(corner) })),
    width: OUTLINE_WIDTH,
    ink: 'dim',
    role: 'outline',
  }));
}

/** A hole that the board encloses is hatched, or on paper it would pass for a walled cell. */
function hatchingOf({ graph: { holes, whole } }: SquareBoard): Shape[] {
  const enclosed = new Set(holes);
  const outside = holes.filter((hole) => whole.degrees[hole] < 4 && enclosed.delete(hole));
  for (const hole of outside)
    for (const edge of whole.edgesAt(hole)) {
      const next = whole.otherEnd(edge, hole);
      if (enclosed.delete(next)) outside.push(next);
    }
  return [...enclosed].flatMap((hole) => {
    const [x, y] = [whole.column(hole), whole.row(hole)];
    const lines = [
      rule(x, y + 0.5, x + 0.5, y),
      rule(x, y + 1, x + 1, y),
      rule(x + 0.5, y + 1, x + 1, y + 0.5),
    ];
    return lines.map((line) => ({ ...line, ink: tint('dim', 0.6), role: 'hatching' }));
  });
}

export const gridShapes = cached((board): Shape[] => {
  const { width, height, graph } = asSquare(board);
  const frame: Shape = {
    kind: 'box',
    centre: { x: width / 2, y: height / 2 },
    width,
    height,
    radius: 0.06,
    outline: OUTLINE_WIDTH,
    ink: 'dim',
  };
  return [
    ...rulesOf(asSquare(board), true),
    ...rulesOf(asSquare(board), false),
    ...hatchingOf(asSquare(board)),
    ...(graph.holes.length > 0 ? outlineOf(asSquare(board)) : [frame]),
  ];
});

const wallShape = cached((board, edge): Shape => {
  const { x, y } = edgeMiddle(board, edge);
  const [from, to] = edgePoints(board, edge);
  const [across, down] = [(to.y - from.y) / 2, (to.x - from.x) / 2];
  const points = [
    { x: x - across, y: y - down },
    { x: x + across, y: y + down },
  ];
  return { kind: 'line', points, width: 0.13, ink: 'ink', squareEnds: true, role: 'wall' };
});

const wallsOf = cached(({ graph, walls }) => new Set(walls.filter((wall) => graph.isOpen(wall))));

/** A wall beside a hole adds nothing to the outline, and is not drawn. */
export function wallShapes(board: SquareBoard, edges: readonly number[]): Shape[] {
  const walls = wallsOf(board);
  return edges.filter((edge) => walls.has(edge)).map((edge) => wallShape(board, edge));
}
