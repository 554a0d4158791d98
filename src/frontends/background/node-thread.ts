import { parentPort, Worker } from 'node:worker_threads';
import type { StartThread } from './pool.ts';
import { answer, type Call, type Tasks } from './tasks.ts';

export function nodeThread(file: URL): StartThread {
  return (onReply, onCrash) => {
    // The program's own flags, such as --input-type, may be ones that a worker refuses.
    const worker = new Worker(file, { execArgv: [] });
    worker.on('message', onReply).on('error', onCrash);
    return {
      send: (call) => worker.postMessage(call),
      setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
      stop: () => void worker.terminate(),
    };
  };
}

/** Runs in the worker. */
export function serve(tasks: Tasks): void {
  parentPort?.on(
    'message',
    (call: Call) => void answer(tasks, call, (reply) => parentPort?.postMessage(reply)),
  );
}
