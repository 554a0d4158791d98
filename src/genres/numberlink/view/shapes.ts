import type { Appearance } from '../../../core/appearance.ts';
import { BLANK, type Board } from '../../../core/board.ts';
import { linesAt, type Marks } from '../../../core/marks.ts';
import { pathsAmong, tracePaths } from '../../../core/paths.ts';
import {
  cached,
  cellShape,
  PAIR_INKS,
  tint,
  type Ink,
  type InkName,
  type Shape,
} from '../../../core/shapes.ts';
import { asSquareGrid, DOWN } from '../../../grid/square.ts';
import { crossShapes, numberShapes, pathShapes } from '../../shared/view/cell-shapes.ts';
import { gridShapes, wallShapes } from '../../shared/view/grid-shapes.ts';
import { pairLabels } from '../pairs.ts';
import { bridgeShapes, copyNumber, copyPanel, farCells, warpShapes } from './connector-shapes.ts';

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

function washOf(label: number): Ink {
  return label > 0 ? tint(inkOf(label), COVERED_TINT) : 'paper';
}

/** A bridge's level lane tints only its deck. */
const washShapes = cached((board, cell, label): Shape[] => {
  const isDeck = board.graph.isLane(cell) && cell < board.mesh.count;
  return [
    ...(label > 0 && !isDeck ? [cellShape(board, cell, 1, 0, washOf(label))] : []),
    ...farCells(board, cell).map((other) =>
      copyPanel(board, cell, other, label > 0 ? washOf(label) : tint('grid', 0.85)),
    ),
  ];
});

const clueShapes = cached((board, cell): Shape[] => {
  const ink = inkOf(labelsOf(board)[cell]);
  return [
    ...numberShapes(board, cell, ink),
    ...farCells(board, cell).flatMap((other) => copyNumber(board, cell, other, ink)),
  ];
});

const groundOf = cached((board) => [
  ...gridShapes(board),
  ...(board.graph.hasWarps ? warpShapes(board) : []),
]);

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
  const { graph } = board;
  const bridgeAt = (cell: number): Shape[] => {
    const label = covering[cell];
    const ways = linesAt(graph, marks, cell).map((edge) => (graph.from[edge] === cell ? 1 : -1));
    // With nothing under it to hide, the deck lets a hint or a ghost of the solution show.
    const isCrossed = linesAt(graph, marks, asSquareGrid(graph).laneOf(cell, DOWN)).length > 0;
    const deck = isCrossed || label > 0 ? washOf(label) : undefined;
    return bridgeShapes(board, cell, deck, label > 0 ? inkOf(label) : undefined, ways);
  };
  return {
    ground: groundOf(board),
    byEdge: [marks],
    byCell: [covering],
    shapesIn: ({ edges, cells }) => ({
      wash: cells
        .filter((cell) => covering[cell] > 0 || graph.hasWarps)
        .flatMap((cell) => washShapes(board, cell, covering[cell])),
      paths: pathsAmong(graph, marks, edges).flatMap((path) => {
        const label = Math.min(covering[path[0]], covering[path[1]]);
        return pathShapes(board, path, label > 0 ? inkOf(label) : undefined);
      }),
      marks: [
        ...cells.filter((cell) => graph.isLane(cell) && cell < board.mesh.count).flatMap(bridgeAt),
        ...crossShapes(board, marks, edges, isNumber),
        ...wallShapes(board, edges),
      ],
      clues: cells.filter(isNumber).flatMap((cell) => clueShapes(board, cell)),
    }),
  };
}
