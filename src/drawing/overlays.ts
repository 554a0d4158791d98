import { CELLS, type Board, type Places } from '../core/board.ts';
import { CROSS, UNKNOWN, type Marks } from '../core/marks.ts';
import {
  cached,
  cellPoint,
  cross,
  disc,
  edgeMiddle,
  edgePoints,
  square,
  tint,
  vertexPoint,
  type Ink,
  type InkName,
  type Shape,
} from '../core/shapes.ts';
import type { Point } from '../grid/polygons.ts';

/** Shapes that point things out: some lie under the player's marks, and some over them. */
export interface Overlay {
  readonly under: readonly Shape[];
  readonly over: readonly Shape[];
}

export const NO_OVERLAY: Overlay = { under: [], over: [] };

export function combine(...overlays: readonly Overlay[]): Overlay {
  return {
    under: overlays.flatMap(({ under }) => under),
    over: overlays.flatMap(({ over }) => over),
  };
}

export const WASH = 0.24;
/** As pale as a mark can be and keep a contrast of 3:1. */
export const FAINT = 0.74;

export function hasCells(board: Board): boolean {
  return board.genre.playsOn === CELLS;
}

export function halo(board: Board, edge: number, ink: InkName, role: string): Shape {
  return {
    kind: 'line',
    points: edgePoints(board, edge),
    width: hasCells(board) ? 0.62 : 0.34,
    ink: tint(ink, WASH + 0.1),
    role,
  };
}

function frame(board: Board, cell: number, ink: InkName): Shape {
  return {
    ...square(cellPoint(board, cell), hasCells(board) ? 0.88 : 0.7, 0.16, ink),
    outline: 0.05,
  };
}

function ring(board: Board, vertex: number, ink: InkName): Shape {
  return hasCells(board)
    ? frame(board, vertex, ink)
    : { ...disc(vertexPoint(board, vertex), 0.2, ink), outline: 0.05 };
}

/** Every place gets an outline as well as a wash, so that nothing is told by colour alone. */
export function pointOut(board: Board, places: Places, ink: InkName, role: string = ink): Overlay {
  const { cells = [], vertices = [], edges = [] } = places;
  const washed = hasCells(board) ? [...cells, ...vertices] : cells;
  return {
    under: [
      ...washed.map((cell) =>
        square(cellPoint(board, cell), hasCells(board) ? 0.88 : 0.7, 0.16, tint(ink, WASH / 2)),
      ),
      ...edges.map((edge) => halo(board, edge, ink, 'halo')),
    ],
    over: [
      ...cells.map((cell) => frame(board, cell, ink)),
      ...vertices.map((vertex) => ring(board, vertex, ink)),
      ...edges.map((edge) => ({ ...disc(edgeMiddle(board, edge), 0.24, ink), outline: 0.05 })),
    ].map((shape) => ({ ...shape, role })),
  };
}

/** A mark that is not on the board: a suggestion, or the one that a click would make. */
export function ghost(
  board: Board,
  edge: number,
  mark: number,
  ink: Ink,
  role: string,
  dashed = false,
): Shape {
  if (mark === CROSS) return { ...cross(edgeMiddle(board, edge), 0.1, 0.06, ink), role };
  return {
    kind: 'line',
    points: edgePoints(board, edge),
    width: hasCells(board) ? 0.13 : 0.12,
    ink,
    role,
    dashed,
  };
}

/** Lights up lines that have just been added. */
export function glow(board: Board, edges: readonly number[]): Overlay {
  return {
    under: edges.map((edge) => ({
      ...halo(board, edge, 'accent', 'glow'),
      width: hasCells(board) ? 0.86 : 0.4,
    })),
    over: [],
  };
}

const trialShapes = cached((board, edge, mark): Shape[] => {
  const shape = ghost(board, edge, mark, 'trial', 'trial');
  if (mark === CROSS)
    return [
      disc(edgeMiddle(board, edge), 0.17, 'paper'),
      shape,
      { ...disc(edgeMiddle(board, edge), 0.19, 'trial'), outline: 0.025 },
    ];
  const line = { kind: 'line', points: edgePoints(board, edge) } as const;
  // Dots, so that it is not told by colour alone. A path keeps its own colour on either side of them.
  return [
    { ...line, width: hasCells(board) ? 0.22 : 0.15, ink: 'paper' },
    { ...line, width: 0.13, ink: 'trial', role: 'trial', dashed: true },
  ];
});

/** Goes over the marks that were made since a trial began, in another colour. */
export function trialInk(board: Board, before: Marks, marks: Marks): Shape[] {
  const changed: Shape[][] = [];
  marks.forEach(
    (mark, edge) =>
      mark !== UNKNOWN && mark !== before[edge] && changed.push(trialShapes(board, edge, mark)),
  );
  return [...changed.map(([under]) => under), ...changed.flatMap((shapes) => shapes.slice(1))];
}

/** Where the keyboard is. It is heavier while the pen is down. */
export function cursorShape(centre: Point, isOnCell: boolean, isDown: boolean): Shape {
  const shape = isOnCell
    ? square(centre, 0.92, 0.14, 'ink')
    : disc(centre, isDown ? 0.2 : 0.26, 'ink');
  return { ...shape, outline: isDown ? 0.11 : 0.045, role: 'cursor' };
}
