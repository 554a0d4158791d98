import type { PlayTasks } from '../background/play-tasks.ts';
import { WorkerPool } from '../background/pool.ts';
import { webThread } from '../background/web-thread.ts';
// A worker's file must be of the page's own origin, so its code travels in this module and starts from a blob.
// oxlint-disable-next-line import/default -- The bundler makes this export.
import SolverWorker from './solver.worker.ts?worker&inline';

/** With two, one element's hint need not wait for another's puzzle. */
const THREADS = 2;

const NOT_STARTED =
  'the solver could not be started. This page’s security policy may have to allow “blob:” under “worker-src”';

export function createPool(): WorkerPool<PlayTasks> {
  return new WorkerPool(
    webThread(() => new SolverWorker(), NOT_STARTED),
    THREADS,
  );
}
