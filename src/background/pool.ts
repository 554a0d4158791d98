import { ThroughlineError } from '../core/errors.ts';
import type { ProgressOptions } from '../library/options.ts';
import type { Reply, Request } from './service.ts';

export interface Thread {
  readonly send: (request: Request) => void;
  /** An idle thread must not keep a program from ending. */
  readonly setBusy: (busy: boolean) => void;
  readonly stop: () => void;
}

export type StartThread = (
  onReply: (reply: Reply) => void,
  onCrash: (error: Error) => void,
) => Thread;

interface Job extends ProgressOptions {
  readonly request: Request;
  readonly resolve: (result: unknown) => void;
  readonly reject: (reason: unknown) => void;
}

interface Seat {
  readonly thread: Thread;
  job?: Job;
}

/** Runs requests on a few threads, which start when first needed. Work cannot be interrupted, so aborting it ends its thread. */
export class Pool {
  private readonly start: StartThread;
  private readonly size: number;
  private readonly seats = new Set<Seat>();
  private readonly queue = new Set<Job>();

  constructor(start: StartThread, size: number) {
    this.start = start;
    this.size = size;
  }

  async run(
    request: Request,
    onProgress: Job['onProgress'],
    signal: AbortSignal | undefined,
  ): Promise<unknown> {
    signal?.throwIfAborted();
    let abort = (): void => undefined;
    try {
      return await new Promise((resolve, reject) => {
        const job = { request, onProgress, resolve, reject };
        abort = () => this.fail(job, signal?.reason);
        signal?.addEventListener('abort', abort);
        this.queue.add(job);
        this.assign();
      });
    } finally {
      signal?.removeEventListener('abort', abort);
    }
  }

  private assign(): void {
    for (const job of this.queue) {
      try {
        const seat =
          [...this.seats].find((each) => !each.job) ??
          (this.seats.size < this.size ? this.addSeat() : undefined);
        if (!seat) break;
        seat.thread.send(job.request);
        seat.job = job;
      } catch (error) {
        const isUnsendable = (error as Error).name === 'DataCloneError';
        job.reject(
          isUnsendable
            ? new ThroughlineError('invalid-option', 'puzzles and options must be plain data')
            : error,
        );
      }
      this.queue.delete(job);
    }
    for (const { thread, job } of this.seats) thread.setBusy(job !== undefined);
  }

  private addSeat(): Seat {
    const seat: Seat = {
      thread: this.start(
        (reply) => this.receive(seat, reply),
        (error) => (seat.job ? this.fail(seat.job, error) : this.seats.delete(seat)),
      ),
    };
    this.seats.add(seat);
    return seat;
  }

  private receive(seat: Seat, reply: Reply): void {
    const { job } = seat;
    if (!job) return;
    if ('progress' in reply) {
      try {
        job.onProgress?.(reply.progress);
      } catch (error) {
        this.fail(job, error);
      }
      return;
    }
    if ('result' in reply) job.resolve(reply.result);
    else
      job.reject(
        reply.code ? new ThroughlineError(reply.code, reply.message) : new Error(reply.message),
      );
    seat.job = undefined;
    this.assign();
  }

  private fail(job: Job, reason: unknown): void {
    const seat = [...this.seats].find((each) => each.job === job);
    if (seat) {
      seat.job = undefined;
      seat.thread.stop();
      this.seats.delete(seat);
    }
    this.queue.delete(job);
    job.reject(reason);
    // Later, so that jobs which share the signal are not started only to be stopped.
    queueMicrotask(() => this.assign());
  }
}
