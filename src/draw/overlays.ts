import type { Board, Places } from '../core/board.ts';
import { CROSS, LINE, UNKNOWN, type Marks } from '../core/marks.ts';
import {
  cellPoint,
  cross,
  disc,
  edgeMiddle,
  edgePoints,
  cached,
  square,
  tint,
  vertexPoint,
  type Ink,
  type InkName,
  type Point,
  type Shape,
} from '../core/shapes.ts';
import { conclusionsOf, linkName, type Hint, type Step } from '../core/step.ts';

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

const WASH = 0.24;
/** As pale as a mark can be and keep a contrast of 3:1. */
export const FAINT = 0.74;

function hasCells(board: Board): boolean {
  return board.genre.linesJoin === 'cells';
}

function halo(board: Board, edge: number, ink: InkName, role: string): Shape {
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

function ghosts(
  board: Board,
  step: Pick<Step, 'lines' | 'crosses'>,
  ink: Ink,
  role: string,
): Shape[] {
  return [
    ...step.lines.map((edge) => ghost(board, edge, LINE, ink, role, true)),
    ...step.crosses.map((edge) => ghost(board, edge, CROSS, ink, role)),
  ];
}

/** The cells of a large board are small on a phone, so its badges take up more of them. */
function badgeSide({ width, height }: Board): number {
  return Math.min(0.5, Math.max(0.34, Math.max(width, height) * 0.046));
}

function badge(centre: Point, side: number, text: string): Shape[] {
  const size = side * (text.length > 1 ? 0.56 : 0.8);
  return [
    square(centre, side, side / 4, 'hint'),
    { kind: 'text', centre, text, size, ink: 'paper', role: 'link' },
  ];
}

function shaded(board: Board, step: Step, ink: InkName): Overlay {
  const clues = hasCells(board) && step.spots.length > 0 ? [] : step.evidence.clues;
  const framed = pointOut(board, { cells: clues, vertices: step.spots }, ink, 'evidence');
  const area = step.area.map((cell) => ({
    ...square(cellPoint(board, cell), 0.96, 0.06, tint(ink, WASH)),
    role: 'area',
  }));
  return combine({ under: area, over: [] }, framed);
}

/** Letters the links of a chain from `first`, and points at the contradiction that ends it. */
function chainOverlay(board: Board, chain: readonly Step[], first: number): Overlay {
  const links = chain.slice(0, -1);
  const side = badgeSide(board);
  const supposed = links.flatMap((link) => ghosts(board, link, 'hint', 'supposed'));
  const badges = links.flatMap((link, index) =>
    conclusionsOf(link).flatMap((edge) => {
      const { x, y } = edgeMiddle(board, edge);
      // A badge on a cross would hide it, so it sits a little way along the edge's side.
      const shift = link.crosses.includes(edge) ? 0.1 + side / 2 : 0;
      const [from, to] = edgePoints(board, edge);
      const isLevel = hasCells(board) ? from.x === to.x : from.y === to.y;
      return badge(
        isLevel ? { x: x + shift, y } : { x, y: y + shift },
        side,
        linkName(first + index),
      );
    }),
  );

  return combine(shaded(board, chain[chain.length - 1], 'error'), {
    under: [],
    over: [...supposed, ...badges],
  });
}

/** Fades a line from the border of its first cell, so that what might have gone there instead can be seen. */
function veil(board: Board, marks: Marks, vertices: readonly number[] = []): Shape[] {
  if (vertices.length < 2 || marks[board.lattice.edgeBetween(vertices[0], vertices[1])] !== LINE)
    return [];
  const [first, ...rest] = vertices.map((vertex) => vertexPoint(board, vertex));
  // Its square end reaches back by half of its width.
  const start = { x: first.x * 0.15 + rest[0].x * 0.85, y: first.y * 0.15 + rest[0].y * 0.85 };
  return [
    {
      kind: 'line',
      points: [start, ...rest],
      width: 0.7,
      ink: 'paper',
      role: 'veil',
      squareEnds: true,
    },
  ];
}

/** Why a hint holds. Those of its marks that are not on the board yet are drawn as suggestions. */
export function explainHint(board: Board, marks: Marks, hint: Hint): Overlay {
  const { keys, steps } = hint;
  const concluded = new Set(steps.flatMap(conclusionsOf));
  const cited = keys
    .flatMap((key) => key.evidence.edges)
    .filter((edge) => marks[edge] !== UNKNOWN && !concluded.has(edge));
  const isPending = (edge: number): boolean => marks[edge] === UNKNOWN;
  const pending = (step: Step, ink: Ink): Shape[] =>
    ghosts(
      board,
      { lines: step.lines.filter(isPending), crosses: step.crosses.filter(isPending) },
      ink,
      'suggested',
    );

  let first = 0;
  const reasons = keys.map((key) => {
    if (!key.chain)
      return combine(shaded(board, key, 'hint'), { under: [], over: pending(key, 'hint') });
    const overlay = chainOverlay(board, key.chain, first);
    first += key.chain.length - 1;
    return overlay;
  });
  const isShown = (step: Step): boolean => !step.obvious || hint.crosses.includes(step.crosses[0]);
  const routine = steps.filter((step) => isShown(step) && !keys.includes(step));
  // The numbers that the reason leans on, by way of the paler marks before it.
  const leanedOn = hasCells(board)
    ? []
    : steps.slice(0, Math.max(0, steps.indexOf(keys[0]))).flatMap(({ evidence }) => evidence.clues);
  return combine(
    { under: [], over: veil(board, marks, hint.beyond) },
    {
      under: pointOut(board, { cells: leanedOn }, 'hint').under,
      over: [],
    },
    { under: [], over: routine.flatMap((step) => pending(step, tint('hint', FAINT))) },
    ...reasons,
    { under: cited.map((edge) => halo(board, edge, 'hint', 'cited')), over: [] },
  );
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

/** Goes over the marks that were made since a trial began, in another ink. */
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
