import { ThroughlineError } from '../core/errors.ts';
import type { Recipe } from '../core/genre.ts';
import { emptyMarks, marksWithLines } from '../core/marks.ts';
import type { Verdict } from '../engine/search/solutions.ts';
import { readPuzzle, type Puzzle } from '../formats/json.ts';
import { GENRES } from '../genres/engines.ts';
import { explain, generate, solve } from '../index.ts';
import type { Entry } from './input.ts';
import { BAD_INPUT, FAILURE, printable } from './report.ts';
import { drawBoard } from './terminal.ts';
import { workedSolution } from './worked-solution.ts';

interface GenerateTask {
  readonly command: 'generate';
  readonly genre: string;
  readonly recipe: Recipe;
  readonly seed: string;
  readonly number: number;
  readonly json: boolean;
}

interface InputTask {
  readonly command: 'solve' | 'explain';
  readonly entry: Entry;
  readonly budget: number | undefined;
  readonly json: boolean;
}

/** One puzzle's worth of a command. Tasks and outcomes are plain data, so that they can cross to a worker. */
export type Task = GenerateTask | InputTask;
export type Outcome =
  { readonly text: string } | { readonly fault: string; readonly status: number };

const VERDICTS: Readonly<Record<Verdict, string>> = {
  unique: 'unique: it has exactly one solution',
  multiple: 'multiple: it has more than one solution, and here is one',
  none: 'none: it has no solution',
  unknown: 'unknown: the budget ran out first; try a larger --budget',
};

function generateOne({ genre, recipe, seed, number, json }: GenerateTask): string {
  const { width, height, level } = recipe;
  const id = `${genre}-${width}x${height}-${level}-${seed}-${number}`;
  // The first of a batch is the library's puzzle for the same seed.
  const puzzle = {
    id,
    ...generate(genre, { ...recipe, seed: number === 1 ? seed : `${seed}\n${number}` }),
  };
  if (json) return JSON.stringify(puzzle);
  const board = readPuzzle(puzzle, GENRES);
  const title = `${board.genre.title} ${width}×${height}, ${level} (seed ${printable(seed)}, puzzle ${number})`;
  return `${title}\n\n${drawBoard(board, emptyMarks(board.lattice))}\n`;
}

function answer({ command, budget, json, entry }: InputTask, puzzle: Puzzle): string {
  const id = puzzle?.id ?? null;
  if (json)
    return JSON.stringify({
      id,
      ...(command === 'solve' ? solve(puzzle, { budget }) : explain(puzzle)),
    });
  const board = readPuzzle(puzzle, GENRES);
  const { lattice } = board;
  const title = `${printable(typeof id === 'string' ? id : entry.place)} (${board.genre.title} ${board.width}×${board.height})`;
  if (command === 'explain') return `${title}\n${workedSolution(board)}\n`;
  const { verdict, paths } = solve(puzzle, { budget });
  const lines = (paths ?? []).flatMap((path) =>
    lattice.edgesAlong(path.map(([row, column]) => lattice.vertexAt(row, column))),
  );
  return `${title}\n${VERDICTS[verdict]}\n\n${drawBoard(board, marksWithLines(lattice, lines))}\n`;
}

export default function perform(task: Task): Outcome {
  const place = task.command === 'generate' ? `puzzle ${task.number}` : task.entry.place;
  try {
    if (task.command === 'generate') return { text: generateOne(task) };
    if ('fault' in task.entry) return { fault: `${place}: ${task.entry.fault}`, status: BAD_INPUT };
    return { text: answer(task, task.entry.json as Puzzle) };
  } catch (error) {
    const isInputsFault = error instanceof ThroughlineError && error.code !== 'generation-failed';
    return {
      fault: `${place}: ${error instanceof Error ? error.message : String(error)}`,
      status: isInputsFault ? BAD_INPUT : FAILURE,
    };
  }
}
