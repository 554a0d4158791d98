import { ThroughlineError, type ErrorCode } from '../../core/errors.ts';
import type { Progress } from '../library/budget.ts';

export type OnProgress = (progress: Progress) => void;

/** What a worker can do, by name. Each input and result must be plain data, so that it can cross between threads. */
export type Tasks = Readonly<Record<string, (input: never, onProgress: OnProgress) => unknown>>;

export interface Call {
  readonly task: string;
  readonly input: unknown;
}

/** An error loses its class on the way between threads, so it travels as its parts. */
export type Reply =
  | { readonly progress: Progress }
  | { readonly result: unknown }
  | { readonly message: string; readonly code: ErrorCode | undefined };

/** Runs in the worker. */
export async function answer(
  tasks: Tasks,
  { task, input }: Call,
  send: (reply: Reply) => void,
): Promise<void> {
  try {
    send({ result: await tasks[task](input as never, (progress) => send({ progress })) });
  } catch (error) {
    send({
      message: (error as Error).message,
      code: error instanceof ThroughlineError ? error.code : undefined,
    });
  }
}
