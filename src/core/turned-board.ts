import { swapsSides, turned } from '../grid/turns.ts';
import { blankBoard, type SquareBoard } from './board.ts';
import { emptyMarks, type Marks } from './marks.ts';
import { turnedEnds } from './symmetry.ts';

export interface TurnedBoard {
  readonly board: SquareBoard;
  /** Moves marks of the original board onto this one. */
  readonly turnMarks: (marks: Marks) => Marks;
}

/** A board after one of `TURNS`. */
export function turnedBoard(original: SquareBoard, turn: number): TurnedBoard {
  const { genre, width, height, graph, clues, walls, cover } = original;
  const size = swapsSides(turn) ? { width: height, height: width } : { width, height };
  const cellOf = (cell: number): number => turned(turn, width, height, cell);
  const blank = blankBoard(genre, size, { holes: graph.holes.map(cellOf) });
  const edgeOf = (edge: number): number =>
    blank.graph.whole.edgeBetween(...turnedEnds(original, turn, edge));
  clues.forEach((clue, cell) => (blank.clues[cellOf(cell)] = clue));
  return {
    board: { ...blank, walls: walls.map(edgeOf).toSorted((one, other) => one - other), cover },
    turnMarks(marks) {
      const result = emptyMarks(blank.graph);
      marks.forEach((mark, edge) => (result[edgeOf(edge)] = mark));
      return result;
    },
  };
}
