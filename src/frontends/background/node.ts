import { availableParallelism } from 'node:os';
import { functionsOn } from './functions.ts';
import { nodeThread } from './node-thread.ts';

export const { generate, solve, count, hint, explain } = functionsOn(
  nodeThread(new URL('./node-worker.js', import.meta.url)),
  availableParallelism(),
);
