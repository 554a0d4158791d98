import { cluedCells, type Board } from '../../core/board.ts';
import { CROSS, edgesMarked, type Marks } from '../../core/marks.ts';
import { tracePaths } from '../../core/paths.ts';
import type { Aids } from '../../core/player.ts';
import {
  cellPoint,
  cross,
  disc,
  edgeMiddle,
  kept,
  square,
  tint,
  vertexPoint,
  type Layers,
  type Shape,
} from '../../core/shapes.ts';
import {
  brokenDots,
  INSIDE,
  isClueBroken,
  sidesOfLoop,
  strandColours,
  withAutomaticCrosses,
} from './aids.ts';
import { cellsOf, countAmong } from './cells.ts';
import { linesAround } from './rules.ts';

const CLUE_LOOKS = [
  { ink: 'ink', role: 'clue' },
  { ink: 'dim', role: 'done-clue' },
  { ink: 'error', role: 'broken-clue' },
] as const;
const [OPEN, DONE, BROKEN] = CLUE_LOOKS.keys();

const dotsOf = kept((board): Shape[] =>
  Array.from({ length: board.lattice.vertexCount }, (_, dot) =>
    disc(vertexPoint(board, dot), 0.055, 'dim'),
  ),
);

const clueShape = kept((board, cell, look): Shape => ({
  kind: 'text',
  centre: cellPoint(board, cell),
  text: String(board.clues[cell]),
  size: 0.54,
  ...CLUE_LOOKS[look],
}));

const crossShape = kept((board, edge, isAutomatic): Shape =>
  isAutomatic
    ? { ...cross(edgeMiddle(board, edge), 0.055, 0.028, 'dim'), role: 'automatic-cross' }
    : { ...cross(edgeMiddle(board, edge), 0.085, 0.045, 'dim'), role: 'cross' },
);

/** The inside is a solid wash and the outside a patch in each cell, so that they differ without colour. */
const shadeShape = kept((board, cell, isInside): Shape =>
  isInside
    ? { ...square(cellPoint(board, cell), 1.01, 0, tint('accent', 0.16)), role: 'inside' }
    : { ...square(cellPoint(board, cell), 0.62, 0.14, tint('dim', 0.2)), role: 'outside' },
);

/** A 0 has its count from the start, so it is done only once its sides are crossed. */
function isDone(board: Board, marks: Marks, cell: number): boolean {
  if (board.clues[cell] > 0) return linesAround(board, marks, cell) === board.clues[cell];
  return countAmong(cellsOf(board.lattice).sides, cell, marks, CROSS) === 4;
}

function lineShapes(board: Board, marks: Marks, aids: Aids): Shape[] {
  const paths = tracePaths(board.lattice, marks);
  const colours =
    aids.strands &&
    strandColours(
      board,
      paths.map((path) => board.lattice.edgesAlong(path)),
    );
  return paths.map((path, index) => ({
    kind: 'line',
    points: path.map((dot) => vertexPoint(board, dot)),
    width: 0.13,
    ink: colours ? `pair-${colours[index]}` : 'accent',
    role: 'line',
  }));
}

function shading(board: Board, marks: Marks): Shape[] {
  const shapes: Shape[] = [];
  sidesOfLoop(board, marks).forEach(
    (side, cell) => side !== 0 && shapes.push(shadeShape(board, cell, Number(side === INSIDE))),
  );
  return shapes;
}

export function draw(board: Board, marks: Marks, aids: Aids = {}): Layers {
  const shown = aids.autoCrosses ? withAutomaticCrosses(board, marks) : marks;
  const cells = cluedCells(board);
  const broken = aids.liveErrors ? cells.filter((cell) => isClueBroken(board, marks, cell)) : [];
  const rings = broken.map((cell) => disc(cellPoint(board, cell), 0.33, 'error'));
  if (aids.liveErrors)
    rings.push(
      ...brokenDots(board, marks).map((dot) => disc(vertexPoint(board, dot), 0.2, 'error')),
    );
  return {
    wash: aids.shading ? shading(board, shown) : [],
    ground: dotsOf(board),
    marks: [
      ...edgesMarked(shown, CROSS).map((edge) =>
        crossShape(board, edge, Number(marks[edge] !== CROSS)),
      ),
      ...lineShapes(board, marks, aids),
      ...rings.map((ring) => ({ ...ring, outline: 0.045, role: 'live-error' })),
    ],
    clues: cells.map((cell) =>
      clueShape(
        board,
        cell,
        broken.includes(cell) ? BROKEN : isDone(board, shown, cell) ? DONE : OPEN,
      ),
    ),
  };
}
