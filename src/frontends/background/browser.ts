import { functionsOn } from './functions.ts';
import { webThread } from './web-thread.ts';

export type { Abortable } from './functions.ts';

export const { generate, solve, count, hint, explain } = functionsOn(
  webThread(() => new Worker(new URL('./browser-worker.js', import.meta.url), { type: 'module' })),
  navigator.hardwareConcurrency,
);
