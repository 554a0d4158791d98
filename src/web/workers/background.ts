import { wrap, type Remote } from 'comlink';

export class Cancelled extends Error {}

class Crashed extends Error {}

/** A service on a thread of its own. It starts on first use, and stopping it is how work is cancelled. */
export class Background<Service> {
  private readonly create: () => Worker;
  private running: { worker: Worker; service: Remote<Service> } | undefined;
  private readonly waiting = new Set<(error: Error) => void>();

  constructor(create: () => Worker) {
    this.create = create;
  }

  /** If the worker crashes, a new one is asked, once. */
  ask<Answer>(question: (service: Remote<Service>) => Promise<Answer>): Promise<Answer> {
    return this.askOnce(question).catch((error: unknown) => {
      if (error instanceof Crashed) return this.askOnce(question);
      throw error;
    });
  }

  /** Drops any work in hand. An idle worker is kept, since it is warmed up. */
  cancel(): void {
    if (this.waiting.size > 0) this.close();
  }

  close(): void {
    this.stop(new Cancelled());
  }

  private askOnce<Answer>(
    question: (service: Remote<Service>) => Promise<Answer>,
  ): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const { service } = this.running ?? this.start();
      this.waiting.add(reject);
      question(service)
        .finally(() => this.waiting.delete(reject))
        .then(resolve, reject);
    });
  }

  private start(): { service: Remote<Service> } {
    const worker = this.create();
    const crash = (): void => {
      if (this.running?.worker === worker)
        this.stop(new Crashed('the puzzle engine could not be started'));
    };
    worker.addEventListener('error', crash);
    worker.addEventListener('message', ({ data }: MessageEvent<{ lock?: string }>) => {
      if (data.lock) navigator.locks.request(data.lock, crash).catch(() => undefined);
    });
    this.running = { worker, service: wrap<Service>(worker) };
    return this.running;
  }

  private stop(error: Error): void {
    this.running?.worker.terminate();
    this.running = undefined;
    for (const reject of this.waiting) reject(error);
    this.waiting.clear();
  }
}
