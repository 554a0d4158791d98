import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { functionsOn } from './functions.ts';

export const { generate, solve, count, hint, explain } = functionsOn((onReply, onCrash) => {
  // The program's own flags, such as --input-type, may be ones that a worker refuses.
  const worker = new Worker(new URL('./node-worker.js', import.meta.url), { execArgv: [] });
  worker.on('message', onReply).on('error', onCrash);
  return {
    send: (request) => worker.postMessage(request),
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    stop: () => void worker.terminate(),
  };
}, availableParallelism());
