import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

type Message =
  { readonly type: 'SKIP_WAITING' } | { readonly type: 'VISIT'; readonly script: string };

const precache = new PrecacheController();
// oxlint-disable-next-line no-underscore-dangle -- The build puts the list of files in place of this name.
precache.addToCacheList(self.__WB_MANIFEST);

// Every route is in the fragment, and whatever a link's sender adds to the address is ignored.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
// A tab of an earlier build asks for that build's files, which the server may no longer have.
registerRoute(
  ({ url }) => url.href.startsWith(`${self.registration.scope}assets/`),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);

/** Fetches whatever has gone from the cache. Workbox does that only for an event that calls itself `install`. */
async function repair(event: ExtendableEvent): Promise<void> {
  const waitUntil = (promise: Promise<unknown>): void => event.waitUntil(promise);
  await precache.install({ type: 'install', waitUntil } as ExtendableEvent);
}

/** Other builds' files go only when the one open tab is of this build, and no later build is on its way. */
async function cleanUp(event: ExtendableEvent, script: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window' });
  const { installing, waiting } = self.registration;
  if (tabs.length === 1 && precache.getCacheKeyForURL(script) && !installing && !waiting)
    await precache.activate(event);
}

self.addEventListener('install', (event) => void precache.install(event));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  const message = event.data as Message;
  if (message.type === 'SKIP_WAITING') void self.skipWaiting();
  // With no network a repair fails, and the next visit tries again.
  else event.waitUntil(Promise.allSettled([repair(event), cleanUp(event, message.script)]));
});
