import { ThroughlineError } from '../core/errors.ts';
import type { Recipe } from '../core/genre.ts';
import { readPuzzle } from '../formats/json.ts';
import { GENRES, type GenreName } from '../genres/engines.ts';
import { generate } from '../library/generate.ts';
import { ANSWERS, type InputFlags } from './answers.ts';
import { readItem, type InputItem } from './input.ts';
import { BAD_INPUT, FAILURE, printable } from './report.ts';
import { drawBoard } from './terminal.ts';

interface GenerateTask {
  readonly command: 'generate';
  readonly genre: GenreName;
  readonly recipe: Recipe;
  readonly seed: string;
  readonly index: number;
  readonly json: boolean;
  readonly colour: boolean;
}

export interface InputTask {
  readonly command: keyof typeof ANSWERS;
  readonly item: InputItem;
  readonly flags: InputFlags;
}

/** One puzzle's worth of a command. Tasks and results are plain data, so that they can cross to a worker. */
export type Task = GenerateTask | InputTask;
export type TaskResult =
  | { readonly text: string; readonly warning?: string }
  | { readonly fault: string; readonly status: number };

function generateOne({ genre, recipe, seed, index, json, colour }: GenerateTask): string {
  const { width, height, level } = recipe;
  const puzzle = generate(genre, { ...recipe, seed, index });
  if (json) return JSON.stringify(puzzle);
  const board = readPuzzle(puzzle, GENRES);
  const title = `${board.genre.title} ${width}×${height}, ${level} (seed ${printable(seed)}, puzzle ${index})`;
  return `${title}\n\n${drawBoard(board, undefined, { colour })}\n`;
}

function answerOne({ command, item, flags }: InputTask, warn: (warning: string) => void): string {
  const reading = readItem(item, flags);
  const { genre, width, height, cover } = reading.board;
  const kind = `${genre.title} ${width}×${height}${cover ? '' : ', cells may stay empty'}`;
  return ANSWERS[command](
    reading,
    flags,
    `${printable(String(reading.id ?? item.place))} (${kind})`,
    warn,
  );
}

export function perform(task: Task): TaskResult {
  try {
    if (task.command === 'generate') return { text: generateOne(task) };
    let warning: string | undefined;
    const text = answerOne(task, (said) => (warning = `${task.item.place}: ${said}`));
    return { text, warning };
  } catch (error) {
    const place = task.command === 'generate' ? `puzzle ${task.index}` : task.item.place;
    const code = error instanceof ThroughlineError ? error.code : undefined;
    const advice = code === 'genre-needed' ? '; say which with --genre' : '';
    return {
      fault: `${place}: ${error instanceof Error ? error.message : String(error)}${advice}`,
      status: code && code !== 'generation-failed' ? BAD_INPUT : FAILURE,
    };
  }
}
