import type { Board } from '../../core/board.ts';
import { Budget } from '../../core/budget.ts';
import type { Recipe } from '../../core/genre.ts';
import type { Marks } from '../../core/marks.ts';
import type { Hint } from '../../core/step.ts';
import { premiseHolds, type Engine } from '../../engine/engine.ts';
import { walkThrough } from '../../engine/explain.ts';
import { generate } from '../../engine/generate.ts';
import { nearestSolution } from '../../engine/nearest-solution.ts';
import { readPuzzle, writePuzzle, type Puzzle } from '../../formats/json.ts';
import type { Deal } from '../../game/game.ts';
import { engineFor, GENRES } from '../../genres/engines.ts';
import { serve } from './serve.ts';

/** A player is waiting, so a search gets a second or two. */
const PATIENCE = 12_000_000;

export interface Examined extends Omit<Deal, 'board'> {
  readonly puzzle: Puzzle;
}

let latest: { text: string; engine: Engine; board: Board; premise: boolean } | undefined;

/** Proving the premise takes a search, so it is kept for the next hint on the same puzzle. */
function prepare(puzzle: Puzzle, isUnique: boolean): NonNullable<typeof latest> {
  const text = JSON.stringify(puzzle);
  if (latest?.text !== text) {
    const board = readPuzzle(puzzle, GENRES);
    const engine = engineFor(puzzle.genre);
    latest = { text, engine, board, premise: isUnique && premiseHolds(engine, board) };
  }
  return latest;
}

const service = {
  make(
    genre: string,
    recipe: Recipe,
    seed: string,
    onDraft: (drafts: number) => void,
  ): Examined & { solution: Marks } {
    let reported = performance.now();
    const { board, solution } = generate(engineFor(genre), recipe, seed, (drafts) => {
      if (performance.now() - reported < 100) return;
      reported = performance.now();
      onDraft(drafts);
    });
    return { id: seed, puzzle: writePuzzle(board), verdict: 'unique', solution };
  },

  examine(puzzle: Puzzle): Examined {
    const { verdict, solutions } = engineFor(puzzle.genre).search(
      readPuzzle(puzzle, GENRES),
      new Budget(),
    );
    return { id: 'opened', puzzle, verdict, solution: solutions.at(0) };
  },

  nearestSolution(puzzle: Puzzle, marks: Marks, order: number[], known: Marks): Marks | undefined {
    const board = readPuzzle(puzzle, GENRES);
    return nearestSolution(
      engineFor(puzzle.genre),
      board,
      marks,
      order,
      known,
      new Budget(PATIENCE),
    );
  },

  hint(puzzle: Puzzle, isUnique: boolean, marks: Marks, near: number): Hint | undefined {
    const { engine, board, premise } = prepare(puzzle, isUnique);
    return engine.hint({ board, marks, near, premise });
  },

  walkThrough(puzzle: Puzzle, isUnique: boolean): Hint[] {
    const { engine, board } = prepare(puzzle, isUnique);
    return walkThrough(engine, board);
  },
};

export type Service = typeof service;

serve(service);
