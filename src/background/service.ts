import { ThroughlineError, type ErrorCode } from '../core/errors.ts';
import { count } from '../library/count.ts';
import { explain } from '../library/explain.ts';
import { generate } from '../library/generate.ts';
import { hint } from '../library/hint.ts';
import type { Progress } from '../library/options.ts';
import { solve } from '../library/solve.ts';

const FUNCTIONS = { generate, solve, count, hint, explain };

export type Name = keyof typeof FUNCTIONS;

export interface Request {
  readonly name: Name;
  /** The arguments before the options. */
  readonly given: readonly unknown[];
  readonly options: object;
}

/** An error loses its class on the way between threads, so it travels as its parts. */
export type Reply =
  | { readonly progress: Progress }
  | { readonly result: unknown }
  | { readonly message: string; readonly code: ErrorCode | undefined };

export function answer({ name, given, options }: Request, send: (reply: Reply) => void): void {
  const onProgress = (progress: Progress): void => send({ progress });
  try {
    send({
      result: Reflect.apply(FUNCTIONS[name], undefined, [...given, { ...options, onProgress }]),
    });
  } catch (error) {
    send({
      message: (error as Error).message,
      code: error instanceof ThroughlineError ? error.code : undefined,
    });
  }
}
