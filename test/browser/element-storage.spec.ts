// What the element keeps under a storage key.
import { readFileSync } from 'node:fs';
import type { ThroughlinePuzzleElement } from '../../src/frontends/element/types.ts';
import { BLANK, FIRST_STEP, numberlink, ONE_LINE, thread } from './element-puzzles.ts';
import { expect, tagOf, test } from './host.ts';

test('with a storage key it keeps each puzzle’s progress under that key alone', async ({
  host,
  page,
}) => {
  const open = (puzzle: typeof thread) => host.open(tagOf(puzzle, 'storage-key="today"'));
  await open(thread);
  await host.element().drag(thread, FIRST_STEP);
  await open(numberlink);
  expect(await host.element().drawing()).toEqual(BLANK);
  await open(thread);
  expect(await host.element().drawing()).toEqual(ONE_LINE);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['today']);
  await host.element().button('Undo').click();
  expect(await host.element().drawing()).toEqual(BLANK);
});

test('a storage key that holds the page’s own data is left alone', async ({ host, page }) => {
  await host.open('');
  await page.evaluate(() => localStorage.setItem('cart', '{"apples":3}'));
  await host.open(tagOf(thread, 'storage-key="cart"'));
  await expect(host.element().message).toContainText('“cart” holds other data');
  await host.element().drag(thread, FIRST_STEP);
  expect(await page.evaluate(() => Object.entries(localStorage))).toEqual([
    ['cart', '{"apples":3}'],
  ]);
});

test('what it stored at version 1 opens whole', async ({ host, page }) => {
  await host.open('');
  await page.evaluate(
    (text) => localStorage.setItem('today', text),
    readFileSync('test/fixtures/element-1.json', 'utf8'),
  );
  await host.open(tagOf(thread, 'storage-key="today"'));
  expect(await host.element().drawing()).toEqual(ONE_LINE);
});

test('puzzles that are only looked at store nothing, and a second tag of one keeps in step', async ({
  host,
  page,
}) => {
  const others = Array.from({ length: 31 }, (_, index) =>
    tagOf(
      { genre: 'thread', width: index + 2, height: 1, grid: [`1 ${'. '.repeat(index)}2`] },
      'storage-key="today"',
    ),
  );
  await host.open(tagOf(thread, 'storage-key="today"').repeat(2));
  await host.element().drag(thread, FIRST_STEP);
  expect(await host.element(1).drawing()).toEqual(ONE_LINE);
  await host.open(others.join(''));
  await expect(page.locator('.board')).toHaveCount(31);
  expect(await page.evaluate(() => JSON.parse(localStorage.today).games.length)).toBe(1);
});

test('a drawing that comes with a key blanks no progress, and is checked and read at once', async ({
  host,
  page,
}) => {
  await host.open(tagOf(thread, 'storage-key="a"'));
  const { tag } = host.element();
  await host.element().drag(thread, FIRST_STEP);
  const assign = (properties: object) =>
    tag.evaluate((element, each) => void Object.assign(element, each), properties);
  await assign({ drawing: BLANK, storageKey: 'b' });
  expect(await host.element().drawing()).toEqual(BLANK);
  await assign({ storageKey: 'a', drawing: BLANK });
  expect(await host.element().drawing()).toEqual(ONE_LINE);

  await expect(assign({ storageKey: 'b', drawing: { lines: [[9, 9, 9, 10]] } })).rejects.toThrow(
    'outside the board',
  );
  expect(
    await tag.evaluate(
      (element: ThroughlinePuzzleElement) => Object.assign(element, { storageKey: 'a' }).drawing,
    ),
  ).toEqual(ONE_LINE);

  // By itself, an empty drawing is a page's own way to start again.
  await assign({ drawing: null });
  await page.reload();
  expect(await host.element().drawing()).toEqual(BLANK);
  await host.element().button('Undo').click();
  expect(await host.element().drawing()).toEqual(ONE_LINE);
});

test('a key that a framework wrote before the script loaded is used, until it is taken away', async ({
  host,
  page,
}) => {
  await host.open(tagOf(thread, 'storageKey="early"'));
  await host.element().drag(thread, FIRST_STEP);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['early']);
  await host.element().tag.evaluate((tag: ThroughlinePuzzleElement) => (tag.storageKey = null));
  expect(await host.element().drawing()).toEqual(BLANK);
});
