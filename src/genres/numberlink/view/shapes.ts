import type { Appearance } from '../../../core/appearance.ts';
import { asSquare, BLANK, type Board } from '../../../core/board.ts';
import type { Marks } from '../../../core/marks.ts';
import { pathsAmong, tracePaths } from '../../../core/paths.ts';
import { cached, cellPoint, PAIR_INKS, square, tint, type InkName } from '../../../core/shapes.ts';
import { crossShapes, numberShapes, pathShape } from '../../shared/view/cell-shapes.ts';
import { gridShapes, wallShapes } from '../../shared/view/grid-shapes.ts';
import { pairLabels } from '../pairs.ts';

export const COVERED_TINT = 0.14;

/** While there is an ink for every number, each number keeps its own, so that a picture's pairs can keep their colours. */
const labelsOf = cached((board) =>
  board.clues.every((clue) => clue !== 0 && clue <= PAIR_INKS)
    ? board.clues.map((clue) => Math.max(clue, 0))
    : pairLabels(board),
);

function inkOf(label: number): InkName {
  return `pair-${(label - 1) % PAIR_INKS}`;
}

const coveredShape = cached((board, cell, label) =>
  square(cellPoint(board, cell), 1, 0, tint(inkOf(label), COVERED_TINT)),
);

const clueShapes = cached((board, cell) => numberShapes(board, cell, inkOf(labelsOf(board)[cell])));

/** For each cell, the label of the pair whose path covers it, or 0. */
function coveringPairs(board: Board, marks: Marks): Int32Array {
  const labels = labelsOf(board);
  const covering = new Int32Array(labels.length);
  for (const path of tracePaths(board.graph, marks)) {
    const label = labels[path[0]] || labels[path[path.length - 1]];
    for (const cell of path) covering[cell] ||= label;
  }
  return covering;
}

export function appearance(board: Board, marks: Marks): Appearance {
  const covering = coveringPairs(board, marks);
  const isNumber = (cell: number): boolean => board.clues[cell] !== BLANK;
  return {
    ground: gridShapes(board),
    byEdge: [marks],
    byCell: [covering],
    shapesIn: ({ edges, cells }) => ({
      wash: cells
        .filter((cell) => covering[cell] > 0)
        .map((cell) => coveredShape(board, cell, covering[cell])),
      paths: pathsAmong(board.graph, marks, edges).map((path) => {
        const label = Math.min(covering[path[0]], covering[path[1]]);
        return pathShape(board, path, label > 0 ? inkOf(label) : undefined);
      }),
      marks: [...crossShapes(board, marks, edges, isNumber), ...wallShapes(asSquare(board), edges)],
      clues: cells.filter(isNumber).flatMap((cell) => clueShapes(board, cell)),
    }),
  };
}
