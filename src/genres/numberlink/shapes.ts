import { cluedCells, type Board } from '../../core/board.ts';
import type { Marks } from '../../core/marks.ts';
import { tracePaths } from '../../core/paths.ts';
import {
  cellPoint,
  kept,
  PAIR_INKS,
  square,
  tint,
  type InkName,
  type Layers,
} from '../../core/shapes.ts';
import { crossShapes, gridShapes, numberShapes, pathShape } from '../shared/cell-shapes.ts';
import { pairLabels } from './pairs.ts';

export const COVERED_TINT = 0.14;

const labelsOf = kept(pairLabels);

function inkOf(label: number): InkName {
  return `pair-${(label - 1) % PAIR_INKS}`;
}

const coveredShape = kept((board, cell, label) =>
  square(cellPoint(board, cell), 1, 0, tint(inkOf(label), COVERED_TINT)),
);

const clueShapes = kept((board) =>
  cluedCells(board).flatMap((cell) => numberShapes(board, cell, inkOf(labelsOf(board)[cell]))),
);

export function draw(board: Board, marks: Marks): Layers {
  const labels = labelsOf(board);
  const paths = tracePaths(board.lattice, marks).map((cells) => ({
    cells,
    label: labels[cells[0]] || labels[cells[cells.length - 1]],
  }));
  return {
    wash: paths.flatMap(({ cells, label }) =>
      label > 0 ? cells.map((cell) => coveredShape(board, cell, label)) : [],
    ),
    ground: gridShapes(board),
    marks: [
      ...crossShapes(board, marks, (cell) => labels[cell] > 0),
      ...paths.map(({ cells, label }) =>
        pathShape(board, cells, label > 0 ? inkOf(label) : undefined),
      ),
    ],
    clues: clueShapes(board),
  };
}
