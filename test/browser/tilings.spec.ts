import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, PHONE, test } from './app.ts';
import { Coach } from './coach.ts';

test.use(PHONE);

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)}`)).toEqual([]);
}

function tiling(page: Page, name: string) {
  return page.getByRole('radio', { name, exact: true });
}

test('a tiling is chosen under Custom, kept over a reload, solved and counted', async ({
  app,
  page,
}) => {
  await app.open('slitherlink');
  await app.press('Custom');
  await page.getByLabel('Symmetry').selectOption('Quarter-turn');
  await tiling(page, 'Triangles').check();
  await page.keyboard.press('ArrowRight');
  await expect(tiling(page, 'Hexagons')).toBeChecked();
  await expect(page.getByLabel('Symmetry').locator('option')).toHaveText([
    'Any',
    'Half-turn',
    'Mirror',
    'None',
  ]);
  await expect(app.button('Play')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await app.press('Play');
  await expect(page).toHaveURL(/6x6-easy-hexagons$/);

  await app.draw(4);
  const { id, history } = await app.game();
  expect(history.moves).toHaveLength(1);
  await page.goto(app.site);
  await page.reload();
  await page.getByRole('link', { name: /Continue Slitherlink.*hexagons/ }).tap();
  expect(await app.game()).toMatchObject({ id, history: { marks: history.marks } });

  await app.press('Undo');
  await app.solve();
  await page.goto(`${app.site}#/slitherlink/statistics`);
  await expect(page.getByRole('region', { name: '6×6 easy, hexagons' })).toContainText('1 solved');
});

test('the editor makes a puzzle on a tiling, and keeps the draft that it replaced', async ({
  app,
  page,
}) => {
  const heading = page.locator('.heading');
  await page.goto(`${app.site}#/edit/slitherlink`);
  await app.dragOnScreen(await app.onScreen([{ x: 0.5, y: 0.5 }]));
  await app.press('Board');
  await tiling(page, 'Cairo').check();
  await expectAccessible(page);
  await app.press('Start');
  await expect(heading).toContainText('46 cells');
  await expect(app.message).toContainText('Your last draft is kept');
  await app.press('Make unique');
  await expect(heading).toContainText('One solution');
  await page.reload();
  await expect(heading).toContainText('46 cells · One solution');
  await app.link('Play-test').tap();
  await expect(page.locator('.caption')).toHaveText('Play-test · One solution');
});

test('a drill moves to a tiling that has its technique, and has its own lesson there', async ({
  app,
  page,
}) => {
  const coach = new Coach(app, 'slitherlink');
  await coach.open('slitherlink/learn/diagonal-threes/drills/hexagons');
  await expect(page.getByRole('status')).toContainText('no two cells meet only at a dot');
  await tiling(page, 'Kites').check();
  await app.press('Drill');
  await expect(app.button('Tiling: kites')).toBeVisible();
  await coach.findTheMove();
  await expectAccessible(page);
  await app.press('Learn this');
  await expect(page.getByRole('dialog')).toContainText('lacks just one side');
});
