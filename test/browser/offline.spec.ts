import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { test as base } from '@playwright/test';
import sirv from 'sirv';
import { App, expect, GENRES, test } from './app.ts';

/** A copy of the site on a server of its own, which a test can change or take away. */
const own = base.extend<{ host: { app: App; folder: string; stop: () => void } }>({
  serviceWorkers: 'allow',
  async host({ page }, use) {
    const folder = mkdtempSync(join(tmpdir(), 'throughline-site-'));
    cpSync('dist/site', folder, { recursive: true });
    const server = createServer(sirv(folder, { dev: true }));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const app = new App(page, `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, false);
    const stop = () => server.close().closeAllConnections();
    await page.goto(app.site);
    await expect
      .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
      .toBe('activated');
    await use({ app, folder, stop });
    stop();
    rmSync(folder, { recursive: true });
  },
});

own(
  'after one visit it can be installed, and everything works with the server gone',
  async ({ host: { app, stop }, page }) => {
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    stop();
    await devtools.send('Network.clearBrowserCache');
    await page.goto(`${app.site}?from=a-friend`);
    for (const genre of GENRES) {
      await app.open(genre);
      await app.press('Hint');
      await expect(page.locator('.message.hint')).toBeVisible();
      await page.getByRole('link', { name: 'Guide' }).click();
      await expect(page.locator('.lesson').first()).toBeVisible();
    }
    for (const [path, ready] of [
      ['lab', '.samples a'],
      ['open', 'textarea'],
      ['edit/p1/thread/3x3/1g2', '.message.hint'],
      ['daily', '.calendar'],
      ['thread/daily', '.stage .board'],
    ]) {
      await page.goto(`${app.site}#/${path}`);
      await expect(page.locator(ready).first()).toBeVisible();
    }
    await page.goto(`${app.site}#/print`);
    await Promise.all([page.waitForEvent('download'), app.press('Download PDF')]);
    expect(
      await page.evaluate(async () => (await document.fonts.load('1em "Figtree Variable"')).length),
    ).toBe(1);
  },
);

own(
  'an upgrade arrives between puzzles, and keeps the game',
  async ({ host: { app, folder }, page }) => {
    await app.open('thread');
    await app.draw(3);
    const { history } = await app.game();
    const change = (file: string, from: string | RegExp, to: string) =>
      writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(from, to));
    change('index.html', '<body>', '<body data-build="next">');
    change('sw.js', /(index\.html["`],\s*"?revision"?:\s*["`])/, '$1next');

    await app.setHidden(false);
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
      .toBe('installed');
    await app.draw(4);
    await app.press('Undo');
    await expect(page.locator('body')).not.toHaveAttribute('data-build');
    await app.press('New');
    await expect(page.locator('body')).toHaveAttribute('data-build', 'next');
    await app.press('Undo');
    expect((await app.game()).history.marks).toEqual(history.marks);
  },
);

// The `app` fixture also fails any test in which a request leaves the site.
test('the security policy lets nothing leave the origin, and the game needs nothing that it forbids', async ({
  app,
  page,
}) => {
  const refused: string[] = [];
  await page.exposeFunction('onRefusal', (directive: string) => refused.push(directive));
  await page.addInitScript(
    `addEventListener('securitypolicyviolation', (event) => onRefusal(event.effectiveDirective))`,
  );
  await app.open('numberlink');
  await app.solve();
  await page.goto(`${app.site}#/lab`);
  await expect(page.locator('.samples a').first()).toBeVisible();
  expect(refused).toEqual([]);
  // The same server by another name is another origin.
  await page.evaluate(
    (address) => fetch(address).catch(() => undefined),
    app.site.replace('127.0.0.1', 'localhost'),
  );
  await expect.poll(() => refused).toEqual(['connect-src']);
});

test('a first puzzle needs under 100 kB of gzipped JavaScript, worker included', async ({
  app,
  context,
}) => {
  const files = new Set<string>();
  context.on(
    'request',
    (request) => request.url().endsWith('.js') && files.add(request.url().slice(app.site.length)),
  );
  await app.open('slitherlink');
  await app.solve();
  expect([...files].some((file) => file.includes('engine.worker'))).toBe(true);
  expect(
    [...files].reduce(
      (sum, file) => sum + gzipSync(readFileSync(join('dist/site', file))).length,
      0,
    ),
  ).toBeLessThan(100_000);
});
