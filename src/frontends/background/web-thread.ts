import type { StartThread } from './pool.ts';
import { answer, type Call, type Reply, type Tasks } from './tasks.ts';

/** `create` is the caller's, because a bundler finds a worker's file by the very words `new Worker(new URL(…))`. */
export function webThread(
  create: () => Worker,
  crashed: string = 'the puzzle engine could not be started. Check the connection, or open the game in a tab of its own',
): StartThread {
  return (onReply, onCrash) => {
    let worker: Worker;
    try {
      worker = create();
    } catch (cause) {
      // A sandboxed frame may have no workers.
      throw new Error(crashed, { cause });
    }
    const crash = (): void => onCrash(new Error(crashed));
    worker.addEventListener('error', crash);
    worker.addEventListener('message', ({ data }: MessageEvent<Reply | { lock: string }>) => {
      if ('lock' in data) navigator.locks.request(data.lock, crash).catch(() => undefined);
      else onReply(data);
    });
    return { send: (call) => worker.postMessage(call), stop: () => worker.terminate() };
  };
}

/** Runs in the worker. */
export function serve(tasks: Tasks): void {
  addEventListener(
    'message',
    ({ data }: MessageEvent<Call>) => void answer(tasks, data, (reply) => postMessage(reply)),
  );
}

/**
 * A worker that dies sends no event. So this one holds a lock for as long as it lives, and the page waits for that lock.
 * It is not for other people's pages, as a held lock keeps a page out of the browser's cache for Back.
 */
export function holdLockWhileAlive(): void {
  // Only secure pages have locks.
  if (!('locks' in navigator)) return;
  const lock = crypto.randomUUID();
  navigator.locks
    .request(lock, () => new Promise(() => postMessage({ lock })))
    .catch(() => undefined);
}
