import { once } from 'node:events';
import type { Size } from '../core/board.ts';
import type { Level } from '../core/genre.ts';
import { randomSeed, recipeOf } from '../library/generate.ts';
import { readInputs } from './input.ts';
import { report } from './report.ts';
import perform, { type Outcome, type Task } from './tasks.ts';

export interface BatchFlags {
  readonly jobs: number;
  readonly json?: boolean;
  readonly budget?: number;
}

export interface GenerateFlags extends BatchFlags {
  readonly size?: Size;
  readonly level?: Level;
  readonly seed?: string;
  readonly count: number;
}

/** Enough that one slow puzzle leaves no worker idle, and few enough that any batch streams. */
const QUEUED_PER_JOB = 32;

async function print(outcome: Outcome): Promise<void> {
  if ('fault' in outcome) report(outcome.fault, outcome.status);
  else if (!process.stdout.write(`${outcome.text}\n`)) await once(process.stdout, 'drain');
}

/** Prints the outcomes in the order of the tasks, however many run at once. */
async function run(tasks: AsyncIterable<Task> | Iterable<Task>, jobs: number): Promise<void> {
  if (jobs === 1) {
    for await (const task of tasks) await print(perform(task));
    return;
  }
  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({
    filename: new URL('../cli/tasks.js', import.meta.url).href,
    minThreads: 1,
    maxThreads: jobs,
  });
  const printing: Promise<void>[] = [];
  try {
    for await (const task of tasks) {
      const outcome = pool.run(task) as Promise<Outcome>;
      printing.push(Promise.all([outcome, printing.at(-1)]).then(([done]) => print(done)));
      if (printing.length > jobs * QUEUED_PER_JOB) await printing.shift();
    }
    await Promise.all(printing);
  } finally {
    await pool.destroy();
  }
}

export function runGenerate(
  genre: string,
  { size, level, seed = randomSeed(), count, jobs, json = false }: GenerateFlags,
): Promise<void> {
  const recipe = recipeOf(genre, { ...size, level });
  function* tasks(): Generator<Task> {
    for (let number = 1; number <= count; number++)
      yield { command: 'generate', genre, recipe, seed, number, json };
  }
  return run(tasks(), Math.min(jobs, count));
}

export function runOnInputs(
  command: 'solve' | 'explain',
  inputs: readonly string[],
  { jobs, budget, json = false }: BatchFlags,
): Promise<void> {
  async function* tasks(): AsyncGenerator<Task> {
    for await (const entry of readInputs(inputs)) yield { command, entry, budget, json };
  }
  return run(tasks(), jobs);
}
