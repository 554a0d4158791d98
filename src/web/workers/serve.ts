import { expose } from 'comlink';

/**
 * Offers a service to the page. A worker that dies sends no event, so it holds a lock for as long as
 * it lives, and tells the page the lock's name. Only secure pages have locks.
 */
export function serve(service: object): void {
  expose(service);
  if (!('locks' in navigator)) return;
  const lock = crypto.randomUUID();
  navigator.locks
    .request(lock, () => new Promise(() => postMessage({ lock })))
    .catch(() => undefined);
}
