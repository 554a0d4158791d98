import { blankBoard, type Board } from './board.ts';
import { emptyMarks, type Marks } from './marks.ts';
import { swapsSides, turned, turnedEnds } from './symmetry.ts';

export interface TurnedBoard {
  readonly board: Board;
  /** Moves marks of the original board onto this one. */
  readonly turnMarks: (marks: Marks) => Marks;
}

/** A board after one of `TURNS`. */
export function turnedBoard(original: Board, turn: number): TurnedBoard {
  const { genre, width, height, lattice, clues, walls, cover } = original;
  const size = swapsSides(turn) ? { width: height, height: width } : { width, height };
  const cellOf = (cell: number): number => turned(turn, width, height, cell);
  const blank = blankBoard(genre, size, { holes: lattice.holes.map(cellOf) });
  const edgeOf = (edge: number): number =>
    blank.lattice.rectangle.edgeBetween(...turnedEnds(original, turn, edge));
  clues.forEach((clue, cell) => (blank.clues[cellOf(cell)] = clue));
  return {
    board: { ...blank, walls: walls.map(edgeOf).toSorted((one, other) => one - other), cover },
    turnMarks(marks) {
      const result = emptyMarks(blank.lattice);
      marks.forEach((mark, edge) => (result[edgeOf(edge)] = mark));
      return result;
    },
  };
}
