// What the element keeps under a storage key.
import { readFileSync } from 'node:fs';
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
