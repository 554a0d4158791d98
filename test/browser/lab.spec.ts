import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { expect, test } from './app.ts';

function section(page: Page, name: string) {
  const whole = page.getByRole('region', { name });
  const rows = () =>
    whole
      .locator('tbody tr')
      .evaluateAll((all) => all.map((row) => [...row.children].map((cell) => cell.textContent)));
  return { whole, rows, finding: whole.getByRole('status').first() };
}

test('the page gives the command line’s figures, and its plots load only there', async ({
  app,
  page,
}) => {
  const scripts: string[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.url()));
  await page.goto(app.site);
  await expect(page.getByRole('link', { name: 'Lab' })).toBeVisible();
  expect(scripts.filter((url) => /lab|figure/.test(url))).toEqual([]);
  await page.getByRole('link', { name: 'Lab' }).click();

  const { whole, rows, finding } = section(page, '1 Scatter and test');
  await whole.getByRole('button', { name: '5×5' }).click();
  await whole.getByRole('button', { name: '2,000' }).click();
  await whole.getByLabel('Seed').fill('<b>mine</b>');
  await expect(finding).toContainText('recovered all 500 boards of 5×5');
  const words = 'dist/cli/main.js lab scatter --size 5x5 --trials 2000 --seed <b>mine</b>';
  const printed = execFileSync(process.execPath, words.split(' '), { encoding: 'utf8' });
  await expect.poll(rows).toEqual(
    printed
      .split('\n')
      .slice(1, 6)
      .map((line) => line.trim().split(/\s{2,}/)),
  );
  await expect(whole.locator('.plot svg path').first()).toBeAttached();
  expect(scripts.some((url) => url.includes('lab'))).toBe(true);

  await whole.getByRole('link', { name: '3 pairs, solvable' }).click();
  await app.solve();
  await page.goBack();
  await expect(whole.getByLabel('Seed')).toHaveValue('<b>mine</b>');
  await whole.getByRole('link', { name: '3 pairs, impossible' }).click();
  await expect(page.locator('.caption')).toContainText('No solution');
});

test('a long run shows progress, and Cancel stops it', async ({ app, page }) => {
  await page.goto(`${app.site}#/lab`);
  const { whole } = section(page, '1 Scatter and test');
  await whole.getByRole('button', { name: '8×8' }).click();
  await whole.getByRole('button', { name: '100,000' }).click();
  await expect(whole).toContainText(/\d,\d00 of 500,500 boards/);
  await whole.getByRole('button', { name: 'Cancel' }).click();
  await expect(whole).toContainText('Cancelled after');
  await expect(whole.getByRole('button', { name: 'Run again' })).toBeVisible();
});

test('starving the solver fails the control, and the figures are withheld', async ({
  app,
  page,
}) => {
  await page.goto(`${app.site}#/lab`);
  const scatter = section(page, '1 Scatter and test');
  const control = section(page, '2 The control');
  await scatter.whole.getByLabel('Use the published set-up').check();
  await expect(scatter.finding).toContainText('the article gives 15.25%', { timeout: 60_000 });
  await control.whole.getByRole('slider').scrollIntoViewIfNeeded();
  await expect(control.finding).toContainText('recovered every board');
  await control.whole.getByRole('slider').fill('2');
  await expect(control.finding).toContainText(/fails at.*6×6/);
  await expect(scatter.finding).toContainText(/withheld.*ran out of budget/);
  expect((await scatter.rows())[0]).toEqual(['3', 'withheld', '–', '–', '–', '–', '–']);
});

test('Back from a sample returns to the same place and the same run', async ({ app, page }) => {
  await page.goto(`${app.site}#/lab`);
  const { whole, finding } = section(page, '1 Scatter and test');
  await expect(finding).toContainText('recovered');
  const sample = whole.locator('.samples a').first();
  for (const goBack of [() => app.link('Back to the lab').click(), () => page.goBack()]) {
    await sample.click();
    await expect(app.board).toBeVisible();
    await goBack();
    await expect(sample).toBeInViewport();
    expect(await whole.locator('.bench').getAttribute('aria-busy')).toBe('false');
  }
});

test('a board is built backwards before the reader’s eyes, and both traps are live', async ({
  app,
  page,
}) => {
  await page.goto(`${app.site}#/lab`);
  const backwards = section(page, '3 Build backwards');
  const board = backwards.whole.locator('.board');
  await board.scrollIntoViewIfNeeded();
  await expect(board.locator('.clue')).toHaveCount(12);
  await expect(board.locator('.line')).toHaveCount(0);
  await backwards.whole.getByRole('button', { name: 'Trace' }).click();
  await expect(board.locator('.line')).toHaveCount(1);
  await backwards.whole.locator('table').scrollIntoViewIfNeeded();
  await expect(backwards.finding).toContainText(
    /100% were solvable and \d(\.\d+)?% had.*100% had just one/,
  );

  const traps = section(page, '4 Two traps');
  await traps.whole.getByRole('switch').check();
  await expect(traps.finding).toContainText('fails at 7 sizes: 2×2');
  await traps.whole.getByRole('button', { name: 'Row 1, column 2' }).click();
  await expect(traps.whole).toContainText('a light cell, no path');
  await traps.whole.getByRole('button', { name: 'Row 1, column 1' }).click();
  await expect(traps.whole).toContainText('824 paths');
});
