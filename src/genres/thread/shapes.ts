import { cluedCells, type Board } from '../../core/board.ts';
import type { Marks } from '../../core/marks.ts';
import { tracePaths } from '../../core/paths.ts';
import type { Aids } from '../../core/player.ts';
import {
  cellPoint,
  disc,
  edgeMiddle,
  edgePoints,
  kept,
  type Ink,
  type Layers,
  type Shape,
} from '../../core/shapes.ts';
import { crossShapes, gridShapes, numberShapes, pathShape } from '../shared/cell-shapes.ts';
import { nextNumber } from './gestures.ts';
import { lastNumber, lineOf } from './rules.ts';

function wallShape(board: Board, edge: number): Shape {
  const { x, y } = edgeMiddle(board, edge);
  const [from, to] = edgePoints(board, edge);
  const [across, down] = [(to.y - from.y) / 2, (to.x - from.x) / 2];
  const points = [
    { x: x - across, y: y - down },
    { x: x + across, y: y + down },
  ];
  return { kind: 'line', points, width: 0.13, ink: 'ink', squareEnds: true, role: 'wall' };
}

const wallShapes = kept((board) => board.walls.map((edge) => wallShape(board, edge)));

/** Each step is a shade further on, which makes a gradient that follows the bends. */
function inkAt({ clues }: Board, step: number): Ink {
  return { from: 'accent', to: 'accent-far', share: step / clues.length };
}

const stepShape = kept((board, edge, step): Shape => {
  const { from, to } = board.lattice;
  return { ...pathShape(board, [from[edge], to[edge]], inkAt(board, step)), role: undefined };
});

export function draw(board: Board, marks: Marks, aids?: Aids): Layers {
  const { clues, lattice } = board;
  const line = lineOf(board, marks);
  const last = lastNumber(board);
  // Only a board in play has aids, and a next number.
  const next = aids ? clues.indexOf(nextNumber(board, line)) : -1;
  const tip = line.length - 1;
  const ring = {
    ...disc(cellPoint(board, next), 0.43, 'accent'),
    outline: 0.06,
    role: 'next-number',
  };
  return {
    wash: [],
    ground: gridShapes(board),
    marks: [
      ...crossShapes(board, marks, (cell) => clues[cell] === 1 || clues[cell] === last),
      ...tracePaths(lattice, marks).map((path) =>
        path[0] === line[0] || path.at(-1) === line[0]
          ? pathShape(board, line, 'accent')
          : pathShape(board, path, undefined),
      ),
      ...lattice.edgesAlong(line).map((edge, step) => stepShape(board, edge, step)),
      ...line.slice(-1).map((cell) => disc(cellPoint(board, cell), 0.27, inkAt(board, tip))),
      ...wallShapes(board),
    ],
    clues: [
      ...(next < 0 ? [] : [ring]),
      ...cluedCells(board).flatMap((cell) =>
        numberShapes(board, cell, line.includes(cell) ? inkAt(board, line.indexOf(cell)) : 'ink'),
      ),
    ],
  };
}
