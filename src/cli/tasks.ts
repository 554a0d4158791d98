import { Budget } from '../core/budget.ts';
import { ThroughlineError } from '../core/errors.ts';
import type { Recipe } from '../core/genre.ts';
import { emptyMarks, marksWithLines } from '../core/marks.ts';
import type { Verdict } from '../core/genre.ts';
import { readPuzzle, type Puzzle } from '../formats/json.ts';
import { GENRES } from '../genres/engines.ts';
import { explain, generate } from '../index.ts';
import { count } from '../library/count.ts';
import { solveWithin, type Solution } from '../library/solve.ts';
import type { Entry } from './input.ts';
import { BAD_INPUT, FAILURE, printable } from './report.ts';
import { drawBoard } from './terminal.ts';
import { workedSolution } from './worked-solution.ts';

interface GenerateTask {
  readonly command: 'generate';
  readonly genre: string;
  readonly recipe: Recipe;
  readonly seed: string;
  readonly index: number;
  readonly json: boolean;
}

interface InputTask {
  readonly command: 'solve' | 'count' | 'explain';
  readonly entry: Entry;
  readonly budget: number | undefined;
  readonly stats: boolean;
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

function generateOne({ genre, recipe, seed, index, json }: GenerateTask): string {
  const { width, height, level } = recipe;
  const id = `${genre}-${width}x${height}-${level}-${seed}-${index}`;
  // The first of a batch is the library's puzzle for the same seed.
  const puzzle = {
    id,
    ...generate(genre, { ...recipe, seed: index === 0 ? seed : `${seed}\n${index}` }),
  };
  if (json) return JSON.stringify(puzzle);
  const board = readPuzzle(puzzle, GENRES);
  const title = `${board.genre.title} ${width}×${height}, ${level} (seed ${printable(seed)}, puzzle ${index})`;
  return `${title}\n\n${drawBoard(board, emptyMarks(board.lattice))}\n`;
}

function solveOne(task: InputTask, puzzle: Puzzle): Solution & { stats?: Record<string, number> } {
  const budget = new Budget(task.budget);
  const solution = solveWithin(puzzle, budget);
  const { spent: work, choices, deadEnds } = budget;
  return task.stats ? { ...solution, stats: { work, choices, deadEnds } } : solution;
}

function answer(task: InputTask, puzzle: Puzzle): string {
  const { command, json, entry } = task;
  const id = puzzle?.id ?? null;
  if (command === 'count') {
    const found = count(puzzle, task);
    return json
      ? JSON.stringify({ id, ...found, count: found.count?.toString() ?? null })
      : `${printable(id ?? entry.place)}: ${found.count ?? found.reason}`;
  }
  if (json)
    return JSON.stringify({
      id,
      ...(command === 'solve' ? solveOne(task, puzzle) : explain(puzzle)),
    });
  const board = readPuzzle(puzzle, GENRES);
  const { lattice } = board;
  const title = `${printable(typeof id === 'string' ? id : entry.place)} (${board.genre.title} ${board.width}×${board.height})`;
  if (command === 'explain') return `${title}\n${workedSolution(board)}\n`;
  const { verdict, paths, stats } = solveOne(task, puzzle);
  const lines = (paths ?? []).flatMap((path) =>
    lattice.edgesAlong(path.map(([row, column]) => lattice.vertexAt(row, column))),
  );
  const effort = stats
    ? `\n${stats.work} work, ${stats.choices} choices, ${stats.deadEnds} dead ends`
    : '';
  return `${title}\n${VERDICTS[verdict]}${effort}\n\n${drawBoard(board, marksWithLines(lattice, lines))}\n`;
}

export default function perform(task: Task): Outcome {
  const place = task.command === 'generate' ? `puzzle ${task.index}` : task.entry.place;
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
