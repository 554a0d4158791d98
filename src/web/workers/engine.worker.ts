import { expose } from 'comlink';
import type { Board } from '../../core/board.ts';
import type { Recipe } from '../../core/genre.ts';
import type { Marks } from '../../core/marks.ts';
import type { Hint } from '../../core/step.ts';
import { premiseHolds, type Engine } from '../../engine/engine.ts';
import { walkThrough } from '../../engine/explain.ts';
import { generate } from '../../engine/generate.ts';
import { readPuzzle, writePuzzle, type Puzzle } from '../../formats/json.ts';
import { engineFor, GENRES } from '../../genres/engines.ts';

let latest: { text: string; engine: Engine; board: Board; premise: boolean } | undefined;

/** Proving the premise takes a search, so it is kept for the next hint on the same puzzle. */
function prepare(puzzle: Puzzle): NonNullable<typeof latest> {
  const text = JSON.stringify(puzzle);
  if (latest?.text !== text) {
    const board = readPuzzle(puzzle, GENRES);
    const engine = engineFor(puzzle.genre);
    latest = { text, engine, board, premise: premiseHolds(engine, board) };
  }
  return latest;
}

const service = {
  make(
    genre: string,
    recipe: Recipe,
    seed: string,
    onDraft: (drafts: number) => void,
  ): { puzzle: Puzzle; solution: Marks } {
    let reported = performance.now();
    const { board, solution } = generate(engineFor(genre), recipe, seed, (drafts) => {
      if (performance.now() - reported < 100) return;
      reported = performance.now();
      onDraft(drafts);
    });
    return { puzzle: writePuzzle(board), solution };
  },

  hint(puzzle: Puzzle, marks: Marks, near: number): Hint | undefined {
    const { engine, board, premise } = prepare(puzzle);
    return engine.hint({ board, marks, near, premise });
  },

  walkThrough(puzzle: Puzzle): Hint[] {
    const { engine, board, premise } = prepare(puzzle);
    return walkThrough(engine, board, premise);
  },
};

export type Service = typeof service;

expose(service);
