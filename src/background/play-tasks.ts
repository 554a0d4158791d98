import { Budget } from '../core/budget.ts';
import type { Recipe } from '../core/genre.ts';
import { emptyMarks, type Marks } from '../core/marks.ts';
import { withConclusions } from '../core/step.ts';
import { advise, solutionToCheck, type Advice, type Attempt } from '../engine/advice.ts';
import { examine, type Engine, type Examination } from '../engine/engine.ts';
import { walkThrough } from '../engine/explain.ts';
import { generate, MOST_CANDIDATES } from '../engine/generate.ts';
import { readPuzzle, writePuzzle, type Puzzle } from '../formats/json.ts';
import { showHint } from '../game/hint-notices.ts';
import type { ShownHint } from '../game/notices.ts';
import { engineFor, GENRES } from '../genres/engines.ts';
import type { OnProgress } from './tasks.ts';

const REPORT_EVERY_MILLISECONDS = 100;

/** A board holds functions, so it crosses between threads as its JSON. */
type SentAttempt = Omit<Attempt, 'board'> & { readonly puzzle: Puzzle };

function receive({ puzzle, ...rest }: SentAttempt): [Engine, Attempt & { known: Examination }] {
  const engine = engineFor(puzzle.genre);
  const board = readPuzzle(puzzle, GENRES);
  return [engine, { ...rest, board, known: rest.known ?? examine(engine, board) }];
}

/** What playing needs of the engine. An answer repeats what is known of the puzzle, so that the next question can skip the search. */
export const PLAY_TASKS = {
  generate(
    { genre, recipe, seed }: { genre: string; recipe: Recipe; seed: string },
    onProgress: OnProgress,
  ): { puzzle: Puzzle; solution: Marks } {
    let reported = performance.now();
    const { board, solution } = generate(engineFor(genre), recipe, seed, (done) => {
      if (performance.now() - reported < REPORT_EVERY_MILLISECONDS) return;
      reported = performance.now();
      onProgress({ done, limit: MOST_CANDIDATES });
    });
    return { puzzle: writePuzzle(board), solution };
  },

  examine: (puzzle: Puzzle): Examination =>
    examine(engineFor(puzzle.genre), readPuzzle(puzzle, GENRES)),

  check(sent: SentAttempt): { known: Examination; solution: Marks | undefined } {
    const [engine, attempt] = receive(sent);
    const { known } = attempt;
    return { known, solution: solutionToCheck(engine, attempt, known, new Budget()) };
  },

  /** A hint that `isTakenAtOnce` gives its reasons when its marks are on the board already. */
  advise({ isTakenAtOnce, ...sent }: SentAttempt & { isTakenAtOnce: boolean }): {
    known: Examination;
    advice: Advice<ShownHint>;
  } {
    const [engine, attempt] = receive(sent);
    const { board, marks, known } = attempt;
    const advice = advise(engine, attempt, new Budget());
    if (advice.kind !== 'step') return { known, advice };
    const hint = showHint(
      board,
      isTakenAtOnce ? withConclusions(marks, advice.hint) : marks,
      advice.hint,
    );
    return { known, advice: { kind: 'step', hint } };
  },

  walkThrough(sent: SentAttempt): ShownHint[] {
    const [engine, { board, known }] = receive(sent);
    let marks = emptyMarks(board.lattice);
    return walkThrough(engine, board, known).map((hint) => {
      const shown = showHint(board, marks, hint);
      marks = withConclusions(marks, hint);
      return shown;
    });
  },
};

export type PlayTasks = typeof PLAY_TASKS;
