import { count } from '../library/count.ts';
import { explain } from '../library/explain.ts';
import { generate } from '../library/generate.ts';
import { hint } from '../library/hint.ts';
import { solve } from '../library/solve.ts';
import type { OnProgress } from './tasks.ts';

interface Arguments {
  /** Those before the options. */
  readonly given: readonly unknown[];
  readonly options: object;
}

function taskOf(
  run: (...given: never[]) => unknown,
): (input: Arguments, onProgress: OnProgress) => unknown {
  return ({ given, options }, onProgress) =>
    Reflect.apply(run, undefined, [...given, { ...options, onProgress }]);
}

export const LIBRARY_TASKS = {
  generate: taskOf(generate),
  solve: taskOf(solve),
  count: taskOf(count),
  hint: taskOf(hint),
  explain: taskOf(explain),
};

export type LibraryTasks = typeof LIBRARY_TASKS;
