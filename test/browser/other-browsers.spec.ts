// Firefox and WebKit each run these. The rest of the suite covers the same ground in Chromium.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { readDiagram } from '../../src/core/diagram.ts';
import { tracePaths } from '../../src/core/paths.ts';
import { writeLinkPath } from '../../src/formats/text/link.ts';
import { PRESENTATIONS } from './genres.ts';
import { MOST_AT_HAND } from '../../src/game/storage/archive.ts';
import { test } from './drivers/fixtures.ts';
import { Player } from './drivers/player.ts';
import { pastePicture } from './paste.ts';
import { NUMBERLINK, SLITHERLINK, THREAD } from './puzzles.ts';

const PICTURES: Record<string, string[]> = {
  slitherlink: SLITHERLINK,
  numberlink: NUMBERLINK,
  thread: THREAD,
};

for (const presentation of PRESENTATIONS) {
  const { genre } = presentation;
  const { board, marks } = readDiagram(genre, PICTURES[genre.name]);
  const paths = tracePaths(board.graph, marks);
  const link = `#/${writeLinkPath(board)}`;

  test(`${genre.name}: a game is hinted, survives a reload, and is won`, async ({
    driver,
    serve,
  }) => {
    const player = new Player(driver);
    await driver.open(`${await serve('dist/site')}${link}`);
    await expect.poll(() => player.marks()).toEqual([]);
    await player.takeHint(presentation);
    await player.press('Undo');
    await expect.poll(() => player.marks()).toEqual([]);

    const [first, ...others] = paths;
    await player.draw(board, first.slice(0, 2));
    await expect.poll(() => player.marks()).toHaveLength(1);
    const drawn = await player.marks();
    await driver.reload();
    await expect.poll(() => player.marks()).toEqual(drawn);

    for (const path of [first.slice(1), ...others]) await player.draw(board, path);
    await player.expectMessage('Solved in');
  });

  test(`${genre.name}: a preset is generated and hinted`, async ({ driver, serve }) => {
    const player = new Player(driver);
    await driver.open(`${await serve('dist/site')}#/${genre.name}/${genre.presets[0].id}`);
    await expect.poll(() => player.marks()).toEqual([]);
    await player.takeHint(presentation);
  });

  test(`${genre.name}: the element is hinted and won`, async ({ driver, serve }) => {
    const player = new Player(driver);
    const page = `<script type="module" src="element.js"></script>
      <script>addEventListener('solved', () => (document.title = 'Solved'))</script>
      <throughline-puzzle puzzle="http://127.0.0.1/${link}"></throughline-puzzle>`;
    await driver.open(`${await serve('dist/site', page)}host.html`);
    await expect.poll(() => player.marks()).toEqual([]);
    await player.takeHint(presentation);
    await player.press('Undo');
    await expect.poll(() => player.marks()).toEqual([]);

    for (const path of paths) await player.draw(board, path);
    await player.expectMessage('Solved in');
    expect(await driver.evaluate(() => document.title, null)).toBe('Solved');
  });
}

test('a pasted picture is read', async ({ driver, serve }) => {
  const shown = () => driver.evaluate(() => document.body.textContent, null);
  await driver.open(`${await serve('dist/site')}#/open`);
  await expect.poll(shown).toContain('Choose a file');
  await pastePicture(driver, readFileSync('test/fixtures/pictures/loopy.png'));
  await expect.poll(shown).toMatch(/Slitherlink 7×6.*It has one solution/);
});

test('a game that has moved to the archive is listed, and opens', async ({ driver, serve }) => {
  const site = await serve('dist/site');
  const stored = JSON.parse(readFileSync('test/fixtures/browser-1.0.0.json', 'utf8')).localStorage;
  const key = 'throughline:game:thread:daily-2026-12-25';
  await driver.open(site);
  await driver.evaluate(
    ([name, text]) => localStorage.setItem(name, text),
    [key.replace('2026', '2020'), stored[key].padEnd(MOST_AT_HAND + 1)],
  );
  await driver.reload();
  const countOf = (selector: string) =>
    driver.evaluate((each) => document.querySelectorAll(each).length, selector);
  await expect
    .poll(() => driver.evaluate(() => Object.keys(localStorage).join(), null))
    .not.toContain('daily-2020');
  await driver.open(`${site}#/unfinished`);
  await expect.poll(() => countOf('.card a[href$="2020-12-25"]')).toBe(1);
  await driver.open(`${site}#/thread/daily/2020-12-25`);
  await expect.poll(() => new Player(driver).marks()).toHaveLength(1);
});
