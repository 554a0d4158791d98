import type { Board } from '../core/board.ts';
import { CROSS, LINE, UNKNOWN, type Marks } from '../core/marks.ts';
import { pathsAmong } from '../core/paths.ts';
import {
  cellPoint,
  cellShape,
  disc,
  EDGE_WIDTH,
  edgeMiddle,
  edgeMiddles,
  edgePoints,
  fitted,
  tint,
  vertexPoint,
  type Ink,
  type InkName,
  type Shape,
} from '../core/shapes.ts';
import { conclusionsOf, type Hint, type Step } from '../core/step.ts';
import { rightOf } from '../grid/insets.ts';
import type { Point } from '../grid/polygons.ts';
import {
  cellsAt,
  combine,
  FAINT,
  ghost,
  halo,
  haloInk,
  linesAlong,
  linesThrough,
  NO_OVERLAY,
  pointOut,
  WASH,
  type Overlay,
} from './overlays.ts';

/** How far a barrier reaches beyond the border, in cells. */
const OVERHANG = 0.3;

function over(shapes: readonly Shape[]): Overlay {
  return { under: [], over: shapes };
}

function under(shapes: readonly Shape[]): Overlay {
  return { under: shapes, over: [] };
}

/** Those marks of some steps that are not on the board. */
function ghostsOf(
  board: Board,
  marks: Marks,
  steps: readonly Step[],
  ink: Ink,
  role: string,
): Overlay {
  const isNew = (edge: number): boolean => marks[edge] === UNKNOWN;
  // Dots are for what is only supposed. A suggestion is thinner than any line of the player's.
  const lineOf = (edge: number): Shape[] =>
    ink === 'trial'
      ? ghost(board, edge, LINE, ink, role, true)
      : linesAlong(board, edge, 0.075, ink, role);
  return over(
    steps.flatMap(({ lines, crosses }) => [
      ...lines.filter(isNew).flatMap(lineOf),
      ...crosses.filter(isNew).flatMap((edge) => ghost(board, edge, CROSS, ink, role)),
    ]),
  );
}

/** The way over an edge: from cell to cell if it is a side of any, and otherwise along the side that it crosses. */
function wayOver(board: Board, edge: number): Point[] {
  const { mesh, genre } = board;
  const middle = edgeMiddle(board, edge);
  const right = rightOf(...edgePoints(board, edge));
  const toRight = (reach: number): Point => ({
    x: middle.x + right.x * reach,
    y: middle.y + right.y * reach,
  });
  if (genre.playsOn.cellsBeside(mesh, edge).length === 0) return [toRight(-0.5), toRight(0.5)];
  const [start, end] = [OVERHANG, -OVERHANG].map((reach, hand) => {
    const cell = mesh.beside[edge * 2 + hand];
    return cell === mesh.outside ? toRight(reach) : cellPoint(board, cell);
  });
  return [start, middle, end];
}

/** A line across each edge of a barrier, with a ring at each gap. */
function barrierOf(board: Board, { barrier, lines }: Step): Overlay {
  const pieces = barrier.map((edge): Shape => ({
    kind: 'line',
    points: wayOver(board, edge),
    width: fitted(board, 0.3),
    ink: tint('trial', WASH + 0.1),
    role: 'barrier',
  }));
  return combine(
    under(pieces),
    pointOut(board, { edges: barrier.filter((edge) => lines.includes(edge)) }, 'hint', 'gap'),
  );
}

/** The marks on the board that a step rests on. A strand is one shape. */
function citedBy(board: Board, marks: Marks, { evidence, barrier }: Step): Overlay {
  const strands = pathsAmong(board.graph, marks, evidence.edges).flatMap((path) =>
    linesThrough(board, path, board.genre.playsOn.style.halo, haloInk('hint'), 'cited'),
  );
  const crosses = evidence.edges
    .filter((edge) => marks[edge] === CROSS && !barrier.includes(edge))
    .flatMap((edge) => edgeMiddles(board, edge))
    .map((middle) => ({ ...disc(middle, fitted(board, 0.19), haloInk('hint')), role: 'cited' }));
  return under([...strands, ...crosses]);
}

/** The shading would hide a tiling's edges, so they are drawn again. */
function areaShapes(board: Board, area: readonly number[], ink: InkName): Shape[] {
  const shades = area.map((cell) => cellShape(board, cell, 1, 0, tint(ink, WASH)));
  const edges = shades.filter(({ kind }) => kind === 'polygon');
  return [
    ...shades.map((shade) => ({ ...shade, role: 'area' })),
    ...edges.map((shade) => ({ ...shade, ink: tint(ink, FAINT), outline: EDGE_WIDTH })),
  ];
}

/** The numbers, spots and area that a step's text speaks of. Where its spots are cells, those alone are framed. */
function placesOf(board: Board, { evidence: { clues }, spots, area }: Step, ink: InkName): Overlay {
  const numbers = pointOut(board, { cells: clues }, ink, 'evidence');
  return combine(
    under(areaShapes(board, area, ink)),
    cellsAt(board, spots).length > 0
      ? under(pointOut(board, { cells: clues }, ink).under)
      : numbers,
    pointOut(board, { vertices: spots }, ink, 'evidence'),
  );
}

function conclusionRings(board: Board, step: Step): Overlay {
  return over(pointOut(board, { edges: conclusionsOf(step) }, 'hint', 'supposition').over);
}

/** One step with all that it rests on. A what-if shows every mark that follows, and where that fails. */
export function stepOverlay(
  board: Board,
  marks: Marks,
  step: Step,
  ink: InkName = 'hint',
): Overlay {
  const { chain, tried } = step;
  if (chain)
    return combine(
      placesOf(board, chain[chain.length - 1], 'error'),
      ghostsOf(board, marks, chain, 'trial', 'supposed'),
      conclusionRings(board, step),
    );
  const isFailure = conclusionsOf(step).length === 0 || tried.length > 0;
  return combine(
    placesOf(board, step, isFailure ? 'error' : 'hint'),
    board.genre.playsOn.style.halosFillCells && step.area.length > 0 && !isFailure
      ? conclusionRings(board, step)
      : citedBy(board, marks, step),
    barrierOf(board, step),
    over(tried.flatMap((edge) => ghost(board, edge, LINE, 'trial', 'tried', true))),
    ghostsOf(
      board,
      marks,
      [{ ...step, crosses: step.crosses.filter((edge) => !tried.includes(edge)) }],
      ink,
      'suggested',
    ),
  );
}

/** One link of a what-if, after the marks of those before it. */
export function linkOverlay(board: Board, marks: Marks, whatIf: Step, index: number): Overlay {
  const { chain = [] } = whatIf;
  const link = chain[index];
  return combine(
    ghostsOf(board, marks, chain.slice(0, index), 'trial', 'supposed'),
    under(
      index < chain.length - 1
        ? conclusionsOf(link).flatMap((edge) => halo(board, edge, 'trial', 'glow'))
        : [],
    ),
    stepOverlay(board, marks, link, 'trial'),
    conclusionRings(board, whatIf),
  );
}

/** Fades a line from the border of its first cell, so that what might have gone there instead can be seen. */
function veilOf(board: Board, marks: Marks, vertices: readonly number[] = []): Overlay {
  if (vertices.length < 2 || marks[board.graph.edgeBetween(vertices[0], vertices[1])] !== LINE)
    return NO_OVERLAY;
  const [first, ...rest] = vertices.map((vertex) => vertexPoint(board, vertex));
  // Its square end reaches back by half of its width.
  const start = { x: first.x * 0.15 + rest[0].x * 0.85, y: first.y * 0.15 + rest[0].y * 0.85 };
  return over([
    {
      kind: 'line',
      points: [start, ...rest],
      width: fitted(board, 0.7),
      ink: 'paper',
      role: 'veil',
      squareEnds: true,
    },
  ]);
}

/** What lies behind a hint's reasons: the paler marks of some of its other steps, and the numbers that those lean on. */
export function backgroundOf(
  board: Board,
  marks: Marks,
  hint: Hint,
  steps: readonly Step[],
): Overlay {
  const isShown = (step: Step): boolean => !step.obvious || hint.crosses.includes(step.crosses[0]);
  const before = board.genre.playsOn.style.washesEarlierClues
    ? hint.steps.slice(0, hint.steps.indexOf(hint.keys[0]))
    : [];
  return combine(
    veilOf(board, marks, hint.beyond),
    under(
      pointOut(board, { cells: before.flatMap(({ evidence }) => evidence.clues) }, 'hint').under,
    ),
    ghostsOf(board, marks, steps.filter(isShown), tint('hint', FAINT), 'suggested'),
  );
}
