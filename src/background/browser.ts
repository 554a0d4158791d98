import { functionsOn } from './functions.ts';
import type { Reply } from './service.ts';

export type { Abortable } from './functions.ts';

export const { generate, solve, count, hint, explain } = functionsOn((onReply, onCrash) => {
  // Bundlers find the worker's file by this very form of words.
  const worker = new Worker(new URL('./browser-worker.js', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => onReply(data));
  worker.addEventListener('error', () =>
    onCrash(new Error('Throughline’s worker could not be run')),
  );
  return {
    send: (request) => worker.postMessage(request),
    setBusy: () => undefined,
    stop: () => worker.terminate(),
  };
}, navigator.hardwareConcurrency);
