import type { Board, Places } from '../../core/board.ts';
import type { Marks } from '../../core/marks.ts';
import type { Random } from '../../core/random.ts';
import type { Solved } from '../engine.ts';

/** What the editor needs to know of a genre's clues. A clue is named by its places. */
export interface Setter {
  /** The fewest clues that fit a drawn solution, or any that already make it unique; or why it is no solution. `start` is the vertex from which it was drawn. */
  readonly cluesFor: (
    board: Board,
    drawn: Marks,
    random: Random,
    start?: number,
  ) => Solved | string;
  /** Where the solver's own first solution would be a dull one: lines, heedless of the clues, to take after instead. */
  readonly inspiration?: (board: Board, random: Random) => Marks;
  /** Each way to add one clue that keeps the solution and may rule out the other. */
  readonly tightenings: (solved: Solved, other: Marks) => Solved[];
  /** The clues that might go, in the order in which to try them. */
  readonly spare: (solved: Solved) => Places[];
  /** Undefined if those cannot all go. */
  readonly without: (solved: Solved, clues: Places) => Solved | undefined;
  /** The clues that a conflict may be among. */
  readonly suspects: (board: Board) => Places[];
  /** A board that asks only what some of the suspects do. Every solution of the whole board must give one of it. */
  readonly askingOnly: (board: Board, suspects: Places) => Board;
}
