import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { test as base } from '@playwright/test';
import sirv from 'sirv';
import { withChromium } from './chromium.ts';
import type { Driver } from './driver.ts';
import { withFirefox } from './firefox.ts';
import { withWebKit } from './webkit.ts';

const BROWSERS = { chromium: withChromium, firefox: withFirefox, webkit: withWebKit };

/** Serves a folder, with a page of the test's own at `host.html`, and gives its address. */
type Serve = (folder: string, hostPage?: string) => Promise<string>;

export const test = base.extend<{ serve: Serve }, { driver: Driver }>({
  driver: [
    ({ browserName }, use) => BROWSERS[browserName](use),
    { scope: 'worker', timeout: 120_000 },
  ],

  // Tests share a browser, but each has its own port, and so its own storage.
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async serve({}, use) {
    const servers: Server[] = [];
    await use(async (folder, hostPage = '') => {
      const files = sirv(folder);
      const server = createServer((request, response) => {
        if (request.url !== '/host.html') return files(request, response);
        response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' });
        response.end(`<!doctype html>${hostPage}`);
      });
      servers.push(server);
      await once(server.listen(0, '127.0.0.1'), 'listening');
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});
