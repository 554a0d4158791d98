import { readFileSync } from 'node:fs';
import { expect, test, type App } from './app.ts';

/** What release 1.0.0 left in a real browser. */
const OLD: Record<string, Record<string, string>> = JSON.parse(
  readFileSync('test/fixtures/browser-1.0.0.json', 'utf8'),
);

async function store(
  { page }: App,
  storage: 'localStorage' | 'sessionStorage',
  items: Record<string, string>,
) {
  await page.evaluate(([name, given]) => void Object.assign(window[name], given), [
    storage,
    items,
  ] as const);
}

test.beforeEach(async ({ app, page }) => {
  await page.clock.install({ time: new Date('2026-12-25T18:00') });
  await page.goto(app.site);
  for (const storage of ['localStorage', 'sessionStorage'] as const)
    await store(app, storage, OLD[storage]);
  await page.reload();
});

test('all that 1.0.0 stored opens whole', async ({ app, page }) => {
  await page.goto(`${app.site}#/slitherlink`);
  await expect(page.getByRole('group', { name: 'Trial mode' })).toBeVisible();
  await expect(app.clock).toHaveText(/^1:[0-2]\d$/);
  await app.solve();
  await expect(app.message).toContainText('with hints. Best time: 0:01. That makes 2 in a row.');

  await app.open('numberlink');
  await app.press('Undo');
  expect(await app.game()).toMatchObject({ id: '116virop6exsx', history: { done: 1 } });
  expect((await app.statistics()).slice(1)).toEqual(['100%', '1', '1']);

  await app.open('thread', 'daily');
  await expect(page.locator('.progress')).toContainText('5/64');
  await app.solve();
  await expect(app.message).toContainText('2 in a row');

  await page.goto(`${app.site}#/open`);
  await app.link('Continue').click();
  await app.expectLines([0, 1]);

  await page.goto(`${app.site}#/edit/thread`);
  await expect(app.message).toContainText('One solution');
  await app.press('Undo');
  await expect(app.message).toContainText('2 solutions');

  await page.goto(`${app.site}#/print`);
  await expect(page.getByLabel('Title')).toHaveValue('Winter');
  await expect(page.getByText('1 puzzle of your own')).toBeVisible();
  await expect(page.locator('.trouble')).toHaveCount(0);
});
