import { readFileSync } from 'node:fs';
import { App, expect, test } from './app.ts';

test('two tabs never lose each other’s solves', async ({ app, context }) => {
  const other = new App(await context.newPage(), app.site, false);
  await app.open('numberlink');
  await other.open('numberlink');
  for (const tab of [app, other, app]) {
    await tab.page.bringToFront();
    await tab.solve();
    await tab.press('New puzzle');
    for (const each of [app, other]) await each.expectLines();
  }
  expect((await other.statistics()).slice(1)).toEqual(['100%', '3', '3']);
});

for (const [way, script] of [
  ['throws', 'setTimeout(() => { throw new Error("crash"); })'],
  ['dies in silence', 'setTimeout(() => close())'],
]) {
  test(`a worker that ${way} is started again`, async ({ context, site }) => {
    // The shared fixture would count the crash as a fault of the page.
    const app = new App(await context.newPage(), site, false);
    await app.open('thread');
    await app.press('Hint');
    await expect(app.page.locator('.message.hint')).toBeVisible();
    for (const worker of app.page.workers()) await worker.evaluate(script);
    for (const _ of [1, 2]) {
      const { id } = await app.game();
      await app.press('New');
      await expect.poll(async () => (await app.game()).id).not.toBe(id);
    }
    await app.press('Hint');
    await expect(app.board.locator('.line')).toHaveCount(1);
  });
}

test('progress exports to a file, and imports into another browser', async ({ app, page }) => {
  await app.open('thread');
  await app.solve();
  await app.press('New');
  await app.expectLines();
  await app.draw(4);
  const { history } = await app.game();
  await app.press('More');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    app.press('Export progress'),
  ]);
  const buffer = readFileSync(await download.path());

  await page.goto(app.site);
  await page.evaluate(() => localStorage.clear());
  await app.open('thread');
  await app.press('More');
  const choose = (content: Buffer) =>
    page
      .getByLabel('Import progress')
      .setInputFiles({ name: 'progress.json', mimeType: 'application/json', buffer: content });
  await choose(buffer.subarray(0, -9));
  await expect(page.getByRole('dialog')).toContainText('cut short');
  await choose(buffer);
  await expect(page.getByRole('dialog')).toContainText('Added 1 result and 1 saved puzzle.');
  await app.press('Close');
  await expect(app.board.locator('.line')).toHaveCount(1);
  expect((await app.game()).history).toEqual(history);
  expect((await app.statistics())[2]).toBe('1');
});

test('ten thousand solves open, count, and plot only the latest', async ({ app, page }) => {
  await page.goto(app.site);
  await page.evaluate(() => {
    const results = Array.from({ length: 10_000 }, (_, index) => ({
      id: `solve-${index}`,
      time: 60_000 + index,
      at: index,
    }));
    localStorage.setItem(
      'throughline:results:thread:easy',
      JSON.stringify({ version: 1, results }),
    );
  });
  await app.open('thread');
  await app.solve();
  await expect(app.message).toContainText('10001 in a row');
  await page.goto(`${app.site}#/thread/statistics`);
  await expect(page.locator('.plot circle')).toHaveCount(30);
});
