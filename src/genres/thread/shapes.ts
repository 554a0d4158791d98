import { cluedCells, type Board } from '../../core/board.ts';
import type { Marks } from '../../core/marks.ts';
import { tracePaths } from '../../core/paths.ts';
import {
  cellPoint,
  disc,
  edgeMiddle,
  edgePoints,
  type Ink,
  type Layers,
  type Shape,
} from '../../core/shapes.ts';
import { crossShapes, gridShapes, numberShapes, PATH_WIDTH } from '../shared/cell-shapes.ts';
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

export function draw(board: Board, marks: Marks): Layers {
  const { clues, lattice } = board;
  const line = lineOf(board, marks);
  const points = line.map((cell) => cellPoint(board, cell));
  const inkAt = (index: number): Ink => ({
    from: 'accent',
    to: 'accent-far',
    share: index / clues.length,
  });
  const next = clues.indexOf(nextNumber(board, line));
  const tip = line.length - 1;
  const stroke = (cells: readonly number[], ink: Ink, role?: string): Shape => ({
    kind: 'line',
    points: cells.map((cell) => cellPoint(board, cell)),
    width: PATH_WIDTH,
    ink,
    role,
  });
  return {
    ground: gridShapes(board),
    marks: [
      ...crossShapes(
        board,
        marks,
        (cell) => clues[cell] === 1 || clues[cell] === lastNumber(board),
      ),
      ...tracePaths(lattice, marks).map((path) =>
        line.includes(path[0]) ? stroke(line, 'accent', 'line') : stroke(path, 'dim', 'line'),
      ),
      // Each step is a shade further on, which makes a gradient that follows the bends.
      ...line.slice(1).map((cell, index) => stroke([line[index], cell], inkAt(index))),
      disc(points[tip], 0.27, inkAt(tip)),
      ...board.walls.map((edge) => wallShape(board, edge)),
    ],
    clues: [
      ...(next < 0
        ? []
        : [
            { ...disc(cellPoint(board, next), 0.43, 'accent'), outline: 0.06, role: 'next-number' },
          ]),
      ...cluedCells(board).flatMap((cell) =>
        numberShapes(board, cell, line.includes(cell) ? inkAt(line.indexOf(cell)) : 'ink'),
      ),
    ],
  };
}
