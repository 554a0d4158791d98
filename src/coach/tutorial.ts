import type { Board } from '../core/board.ts';
import { readDiagram } from '../core/diagram.ts';
import type { Genre } from '../core/genre.ts';
import type { Tutorial, TutorialStep } from '../core/guide.ts';
import type { Lattice } from '../core/lattice.ts';
import { LINE, UNKNOWN, withoutMistakes, type Marks } from '../core/marks.ts';
import { greyPieces } from './grey-pieces.ts';

/** A guided puzzle, ready to play. */
export interface GuidedPuzzle {
  readonly board: Board;
  readonly solution: Marks;
  readonly steps: readonly { readonly text: string; readonly lines: readonly number[] }[];
}

/** The vertices of a run, with those between its corners. */
function verticesOf(lattice: Lattice, [start, ...corners]: TutorialStep['runs'][number]): number[] {
  let [row, column] = start;
  const vertices = [lattice.vertexAt(row, column)];
  for (const [toRow, toColumn] of corners)
    while (row !== toRow || column !== toColumn) {
      row += Math.sign(toRow - row);
      column += Math.sign(toColumn - column);
      vertices.push(lattice.vertexAt(row, column));
    }
  return vertices;
}

export function readTutorial(genre: Genre, { picture, steps }: Tutorial): GuidedPuzzle {
  const { board, marks } = readDiagram(genre, picture);
  const { lattice } = board;
  return {
    board,
    solution: marks,
    steps: steps.map(({ text, runs }) => ({
      text,
      lines: runs.flatMap((run) => lattice.edgesAlong(verticesOf(lattice, run))),
    })),
  };
}

/** What stays of a stroke: its right lines, less any that a wrong one has cut off from their number. */
export function keptOf({ board, solution }: GuidedPuzzle, drawn: Marks): Marks {
  const marks = withoutMistakes(drawn, solution);
  for (const piece of greyPieces(board, marks))
    for (const edge of board.lattice.edgesAlong(piece)) marks[edge] = UNKNOWN;
  return marks;
}

/** The first step with a line still to draw, so a player may run ahead or go back. It is -1 once all are drawn. */
export function stepAt({ steps }: GuidedPuzzle, marks: Marks): number {
  return steps.findIndex(({ lines }) => lines.some((edge) => marks[edge] !== LINE));
}
