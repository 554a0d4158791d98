import * as v from 'valibot';
import type {
  CountResult,
  Drawing,
  Explanation,
  GenerateOptions,
  Genre,
  Hint,
  Puzzle,
  SolveResult,
  Tiling,
  WorkOptions,
} from '../../index.ts';
import type { GeneratedPuzzle } from '../library/generate.ts';
import type { AnyPuzzle, PositionIn } from '../library/puzzle.ts';
import { CALLBACK, checkOptions, refuseOption } from '../../core/options.ts';
import type { ProgressOptions } from '../library/budget.ts';
import type { LibraryTasks } from './library-tasks.ts';
import { WorkerPool, type StartThread } from './pool.ts';

const MOST_THREADS = 4;

export interface Abortable {
  /** Stops the work at once, and rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
}

/** The library's long functions, each run on another thread. */
export interface Functions {
  readonly generate: <On extends Tiling | undefined = 'squares'>(
    genre: Genre,
    options?: GenerateOptions<On> & Abortable,
  ) => Promise<GeneratedPuzzle<On>>;
  readonly solve: <Given extends AnyPuzzle = Puzzle>(
    puzzle: Given,
    options?: WorkOptions & Abortable,
  ) => Promise<SolveResult<PositionIn<Given>>>;
  readonly count: (puzzle: AnyPuzzle, options?: WorkOptions & Abortable) => Promise<CountResult>;
  readonly hint: <Given extends AnyPuzzle = Puzzle>(
    puzzle: Given,
    drawing?: Drawing<PositionIn<Given>> | null,
    options?: WorkOptions & Abortable,
  ) => Promise<Hint<PositionIn<Given>>>;
  readonly explain: <Given extends AnyPuzzle = Puzzle>(
    puzzle: Given,
    options?: WorkOptions & Abortable,
  ) => Promise<Explanation<PositionIn<Given>>>;
}

/** By its methods, so that one from another frame or a polyfill will do. */
const SIGNAL = v.message(v.object({ throwIfAborted: v.function() }), 'an AbortSignal');

/** A framework's reactive state is a proxy, which cannot be sent to a thread as it is. */
function unwrapped(value: unknown): unknown {
  try {
    return typeof value === 'object' ? JSON.parse(JSON.stringify(value)) : value;
  } catch {
    return refuseOption('puzzles and drawings must be plain data');
  }
}

export function functionsOn(start: StartThread, cores: number): Functions {
  const pool = new WorkerPool<LibraryTasks>(start, Math.min(cores, MOST_THREADS));
  async function call<Result>(
    name: keyof LibraryTasks,
    given: unknown[],
    all: ProgressOptions & Abortable = {},
  ): Promise<Result> {
    if (!v.is(v.object({}), all)) refuseOption('the options must be an object');
    const { onProgress, signal, ...options } = all;
    checkOptions({ onProgress, signal }, { onProgress: CALLBACK, signal: SIGNAL });
    const input = { given: given.map(unwrapped), options };
    return (await pool.run(name, input, { onProgress, signal })) as Result;
  }
  return {
    generate: (genre, options) => call('generate', [genre], options),
    solve: (puzzle, options) => call('solve', [puzzle], options),
    count: (puzzle, options) => call('count', [puzzle], options),
    hint: (puzzle, drawing, options) => call('hint', [puzzle, drawing], options),
    explain: (puzzle, options) => call('explain', [puzzle], options),
  };
}
