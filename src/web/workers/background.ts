import { wrap, type Remote } from 'comlink';

export class Cancelled extends Error {}

/** A service on a thread of its own. It starts on first use, and stopping it is how work is cancelled. */
export class Background<Service> {
  private readonly create: () => Worker;
  private running: { worker: Worker; service: Remote<Service> } | undefined;
  private readonly waiting = new Set<(error: Error) => void>();

  constructor(create: () => Worker) {
    this.create = create;
  }

  ask<Answer>(question: (service: Remote<Service>) => Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const { service } = this.running ?? this.start();
      this.waiting.add(reject);
      question(service)
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** Drops any work in hand. An idle worker is kept, since it is warmed up. */
  cancel(): void {
    if (this.waiting.size > 0) this.stop(new Cancelled());
  }

  close(): void {
    this.stop(new Cancelled());
  }

  private start(): { service: Remote<Service> } {
    const worker = this.create();
    worker.addEventListener('error', () =>
      this.stop(new Error('the puzzle engine could not be started')),
    );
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
