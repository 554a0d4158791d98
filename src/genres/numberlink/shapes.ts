import { cluedCells, type Board } from '../../core/board.ts';
import type { Marks } from '../../core/marks.ts';
import { tracePaths } from '../../core/paths.ts';
import {
  cellPoint,
  PAIR_INKS,
  square,
  tint,
  type InkName,
  type Layers,
} from '../../core/shapes.ts';
import { crossShapes, gridShapes, numberShapes, PATH_WIDTH } from '../shared/cell-shapes.ts';
import { pairLabels } from './pairs.ts';

export const COVERED_TINT = 0.14;

export function draw(board: Board, marks: Marks): Layers {
  const labels = pairLabels(board);
  const inkOf = (label: number): InkName => (label > 0 ? `pair-${(label - 1) % PAIR_INKS}` : 'dim');
  const paths = tracePaths(board.lattice, marks).map((cells) => ({
    points: cells.map((cell) => cellPoint(board, cell)),
    ink: inkOf(labels[cells[0]] || labels[cells[cells.length - 1]]),
  }));
  return {
    ground: [
      ...paths.flatMap(({ points, ink }) =>
        points.map((point) => square(point, 1, 0, tint(ink, COVERED_TINT))),
      ),
      ...gridShapes(board),
    ],
    marks: [
      ...crossShapes(board, marks, (cell) => labels[cell] > 0),
      ...paths.map((path) => ({ kind: 'line' as const, ...path, width: PATH_WIDTH, role: 'line' })),
    ],
    clues: cluedCells(board).flatMap((cell) => numberShapes(board, cell, inkOf(labels[cell]))),
  };
}
