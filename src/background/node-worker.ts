import { parentPort } from 'node:worker_threads';
import { answer, type Request } from './service.ts';

parentPort?.on('message', (request: Request) =>
  answer(request, (reply) => parentPort?.postMessage(reply)),
);
