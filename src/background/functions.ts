import type {
  Count,
  Drawing,
  Explanation,
  GenerateOptions,
  Hint,
  Puzzle,
  Solution,
  WorkOptions,
} from '../index.ts';
import { checkTypes, refuseOption, type ProgressOptions } from '../library/options.ts';
import { Pool, type StartThread } from './pool.ts';
import type { Name } from './service.ts';

const MOST_THREADS = 4;

interface Abortable {
  /** Stops the work at once, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** The library's long functions, each run on another thread. */
export interface Functions {
  readonly generate: (genre: string, options?: GenerateOptions & Abortable) => Promise<Puzzle>;
  readonly solve: (puzzle: Puzzle, options?: WorkOptions & Abortable) => Promise<Solution>;
  readonly count: (puzzle: Puzzle, options?: WorkOptions & Abortable) => Promise<Count>;
  readonly hint: (
    puzzle: Puzzle,
    drawing?: Drawing,
    options?: WorkOptions & Abortable,
  ) => Promise<Hint>;
  readonly explain: (puzzle: Puzzle, options?: WorkOptions & Abortable) => Promise<Explanation>;
}

export function functionsOn(start: StartThread, cores: number): Functions {
  const pool = new Pool(start, Math.min(cores, MOST_THREADS));
  async function call<Result>(
    name: Name,
    given: unknown[],
    all: ProgressOptions & Abortable = {},
  ): Promise<Result> {
    checkTypes(all, { onProgress: 'function' });
    const { onProgress, signal, ...options } = all;
    if (signal !== undefined && typeof signal?.throwIfAborted !== 'function')
      refuseOption('the option "signal" must be an AbortSignal');
    return (await pool.run({ name, given, options }, onProgress, signal)) as Result;
  }
  return {
    generate: (genre, options) => call('generate', [genre], options),
    solve: (puzzle, options) => call('solve', [puzzle], options),
    count: (puzzle, options) => call('count', [puzzle], options),
    hint: (puzzle, drawing, options) => call('hint', [puzzle, drawing], options),
    explain: (puzzle, options) => call('explain', [puzzle], options),
  };
}
