import { Background } from './background.ts';
import type { Service } from './engine.worker.ts';

export function engineWorker(): Background<Service> {
  return new Background(
    () => new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' }),
  );
}
