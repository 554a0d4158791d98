import { answer, type Request } from './service.ts';

addEventListener('message', ({ data }: MessageEvent<Request>) =>
  answer(data, (reply) => postMessage(reply)),
);
