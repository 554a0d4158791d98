import { expect, PHONE, test } from './app.ts';

// prettier-ignore
const NUMBERLINK = [
  '1-.-.-1',
  '#      ',
  '2 # # 2',
  '|     |',
  '.-.-.-.',
];

// prettier-ignore
const THREAD = [
  '# 1-.-.',
  '      |',
  '3 # # .',
  '|     |',
  '.-.-2-.',
];

test.describe('by touch', () => {
  test.use(PHONE);

  for (const genre of ['numberlink', 'thread'])
    test(`${genre}: a shape is chosen under Custom, reloaded, hinted and solved`, async ({
      app,
      page,
    }) => {
      await app.open(genre);
      await app.press('Custom');
      await app.press('Courtyard');
      await app.press('Play');
      await expect(page).toHaveURL(/-courtyard$/);
      await expect(app.board.locator('.outline')).toHaveCount(2);
      await app.draw(2);
      await page.reload();
      await app.press('Hint');
      await expect(page.locator('.message.hint')).toBeVisible();
      await app.solve();
    });

  test('a wall and a hole both stop a Numberlink’s path', async ({ app }) => {
    await app.openWith('numberlink', NUMBERLINK);
    await app.drag('0,1 0,0');
    await expect(app.message).toContainText('A wall is in the way');
    await app.drag('0,1 1,1');
    await expect(app.message).toContainText('The board ends here');
    await app.expectLines();
  });
});

test('Numberlink: a shaped board is solved by keys, and its holes are spoken', async ({
  app,
  page,
}) => {
  await app.openWith('numberlink', NUMBERLINK);
  await app.keys('Space ArrowRight');
  await expect(page.locator('.announcer')).toContainText('hole down');
  await app.keys('ArrowRight ArrowRight ArrowDown ArrowLeft');
  await expect(page.locator('.announcer')).toContainText('Row 2, column 3: hole.');
  await app.keys('ArrowRight Space ArrowDown ArrowLeft ArrowLeft ArrowLeft ArrowUp');
  await expect(app.message).toContainText('Solved in');
});

test('Thread: a shaped board is solved by keys', async ({ app, page }) => {
  await app.openWith('thread', THREAD);
  await app.keys('ArrowLeft');
  await expect(app.message).toContainText('The board ends here');
  await expect(page.locator('.progress')).toContainText('/9 cells');
  await app.keys('ArrowRight ArrowRight ArrowDown ArrowDown ArrowLeft ArrowLeft ArrowLeft ArrowUp');
  await expect(app.message).toContainText('Solved in');
});

test('the editor paints holes and a Numberlink’s walls, keeps them, and shares them', async ({
  app,
  page,
}) => {
  const drag = async (...points: [number, number][]) =>
    app.dragOnScreen(await app.onScreen(points.map(([x, y]) => ({ x, y }))));
  await page.goto(`${app.site}#/edit/p1/numberlink/4x3/1b12b2d`);
  await app.press('Holes');
  await drag([1.5, 1.5], [2.5, 2.5]);
  await expect(app.message).toContainText('No solution');
  await drag([1.5, 2.5], [2.5, 2.5]);
  await app.press('Walls');
  await drag([0.5, 1]);
  await page.reload();
  await expect(app.message).toContainText('One solution');
  await app.press('Share');
  await page.getByRole('combobox').selectOption('puzz.link address');
  await expect(page.getByRole('alert')).toContainText('cannot hold');
  await page.getByRole('combobox').selectOption('Link');
  await page.goto(await page.getByLabel('The puzzle as text').inputValue());
  await expect(app.board.locator('.wall')).toHaveCount(1);
  await app.solve();
});

test('a book’s section takes a shape, and keeps it', async ({ app, page }) => {
  await page.goto(`${app.site}#/print`);
  await page.getByRole('combobox', { name: 'Game' }).selectOption('Thread');
  await app.press('Cross');
  await page.reload();
  await expect(app.button('Cross')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('.preview')).toContainText('Thread 6×6 cross');
});
