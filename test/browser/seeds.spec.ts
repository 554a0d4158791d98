import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from '@playwright/test';
import sirv from 'sirv';
import { build } from 'vite';
import { findOnPath } from '../../scripts/browser.js';
import { addDays, dailyRecipe } from '../../src/game/daily.ts';
import { GENRES } from '../../src/genres/engines.ts';
import { generate } from '../../src/index.ts';

const WEEK = GENRES.flatMap((genre) =>
  Array.from({ length: 7 }, (_, index) => addDays('2026-03-09', index)).map(
    (day) => [genre.name, { ...dailyRecipe(genre, day), seed: day }] as const,
  ),
);

/** Serves a page that makes the week's puzzles and posts them back, so that no browser needs a driver. */
async function puzzlesMadeBy(open: (address: string, folder: string) => Promise<() => unknown>) {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-seeds-'));
  const outDir = join(folder, 'site');
  await build({
    configFile: false,
    logLevel: 'error',
    build: { outDir, lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'library' } },
  });
  const script = `import { generate } from './library.js';
    fetch('made', { method: 'POST', body: JSON.stringify(${JSON.stringify(WEEK)}.map((each) => generate(...each))) });`;
  writeFileSync(join(outDir, 'index.html'), `<script type="module">${script}</script>`);
  const files = sirv(outDir);
  const server = createServer((request, response) => {
    if (request.url !== '/made') return files(request, response);
    void text(request).then((body) => server.emit('made', JSON.parse(body), response.end()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const made = once(server, 'made');
  const close = await open(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`, folder);
  try {
    return (await made)[0];
  } finally {
    await close();
    server.close();
    rmSync(folder, { recursive: true, maxRetries: 10 });
  }
}

const inNode = () => WEEK.map((each) => generate(...each));

test('Chromium makes the same week of dailies as Node', async ({ page }) => {
  const made = await puzzlesMadeBy(async (address) => {
    await page.goto(address, { waitUntil: 'commit' });
    return () => page.close();
  });
  expect(made).toEqual(inNode());
});

test('so does Firefox', async () => {
  const firefox = findOnPath(['firefox', 'firefox-esr']);
  test.skip(!firefox, 'Firefox is not installed');
  const made = await puzzlesMadeBy(async (address, folder) => {
    // Its calls home go to the test's own server, which has nothing for them.
    const { hostname, port } = new URL(address);
    const proxy = {
      type: 1,
      http: hostname,
      http_port: Number(port),
      ssl: hostname,
      ssl_port: Number(port),
      failover_direct: false,
      allow_bypass: false,
    };
    const preferences = Object.entries(proxy).map(
      ([name, value]) => `user_pref("network.proxy.${name}", ${JSON.stringify(value)});`,
    );
    writeFileSync(join(folder, 'user.js'), preferences.join('\n'));
    const browser = spawn(
      firefox ?? '',
      ['--headless', '--no-remote', '--profile', folder, address],
      { stdio: 'ignore', env: { ...process.env, HOME: folder } },
    );
    await once(browser, 'spawn');
    return () => browser.kill() && once(browser, 'exit');
  });
  expect(made).toEqual(inNode());
});
