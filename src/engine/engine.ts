import type { Board } from '../core/board.ts';
import { Budget } from '../core/budget.ts';
import type { Genre, Recipe } from '../core/genre.ts';
import type { Marks } from '../core/marks.ts';
import type { Random } from '../core/random.ts';
import type { Hint } from '../core/step.ts';
import type { Counting } from './counting/itinerary.ts';
import type { Logic } from './reasoning/logic.ts';
import type { Outcome } from './search/solutions.ts';

export interface Solved {
  readonly board: Board;
  readonly solution: Marks;
}

/** A board with correct marks on it, and the vertex at which the player last worked. */
export interface HintRequest {
  readonly board: Board;
  readonly marks: Marks;
  readonly near: number;
  readonly premise: boolean;
  /** For the search for a what-if. */
  readonly budget?: Budget;
}

/** The engine's half of a genre. */
export interface Engine {
  readonly genre: Genre;
  readonly logic: Logic;
  /** With this, solutions are counted in bulk, and it must state every rule of the clues. Without, they are found one by one. */
  readonly counting?: Counting;
  /** Looks for up to two solutions that agree with the given marks. */
  readonly search: (board: Board, budget: Budget, given?: Marks) => Outcome;
  /** One bounded try at a puzzle. The caller checks its level, and asks again if need be. */
  readonly draft: (recipe: Recipe, random: Random) => Solved | undefined;
  /** The next thing that reasoning can add; undefined where it runs out. It never sees the solution. */
  readonly hint: (request: HintRequest) => Hint | undefined;
  /** For a genre that has a premise: whether it is true of a solution. */
  readonly meetsPremise?: (board: Board, solution: Marks) => boolean;
}

/** Reasoning may use the premise only once the solver has shown that the one solution meets it. */
export function premiseHolds(engine: Engine, board: Board, budget: Budget = new Budget()): boolean {
  if (!engine.meetsPremise) return false;
  const { verdict, solutions } = engine.search(board, budget);
  return verdict === 'unique' && engine.meetsPremise(board, solutions[0]);
}
