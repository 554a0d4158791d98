import { AxeBuilder } from '@axe-core/playwright';
import { essence } from '../../scripts/pictures/samples.ts';
import { generate, parse } from '../../src/index.ts';
import { plainPicture } from '../support/pictures.ts';
import { expect, PHONE, test, type App } from './app.ts';
import { pastePicture } from './paste.ts';

test.use(PHONE);

const PUZZLE = generate('numberlink', { width: 7, level: 'easy', shape: 'rooms', seed: 'picture' });

async function offered(app: App) {
  return parse((await app.link('Play').getAttribute('href')) ?? '');
}

test('a screenshot of the game itself is read, and any cell or wall can be changed', async ({
  app,
  page,
}) => {
  await page.goto(`${app.site}#/open`);
  await page.getByRole('textbox').fill(JSON.stringify(PUZZLE));
  await app.link('Play').tap();
  await expect(app.board).toBeVisible();
  const buffer = await page.screenshot({ type: 'jpeg' });
  await page.goBack();
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer });
  await expect(page.locator('.picture-check')).toContainText('It has one solution');
  expect(await offered(app)).toMatchObject({ grid: PUZZLE.grid, walls: PUZZLE.walls });

  const [{ x, y }] = await app.onScreen([{ x: 0.5, y: 0.5 }], page.locator('.compared .board'));
  await page.touchscreen.tap(x, y);
  await expect(page.getByText('What is in row 1, column 1?')).toBeVisible();
  await app.press('Right');
  expect((await offered(app)).walls).toContainEqual([0, 0, 0, 1]);
  await app.press('Right');
  expect(essence(await offered(app))).toBe(essence(PUZZLE));
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await app.press('Close the picture');
  await expect(page.getByRole('textbox')).toHaveValue(JSON.stringify(PUZZLE));
});

test('a damaged picture and a file that is no text each get one sentence', async ({
  app,
  page,
}) => {
  await page.goto(`${app.site}#/open`);
  await page.getByLabel('Choose a file').setInputFiles({
    name: 'a.xlsx',
    mimeType: '',
    buffer: Buffer.from('PK\u0003\u0004\0\0\0\0\n\n\0'),
  });
  await expect(page.getByRole('alert')).toHaveText(/a\.xlsx: this is not text/);
  await pastePicture(page, (await plainPicture(PUZZLE)).subarray(0, 40));
  await expect(page.getByRole('alert')).toHaveText(/damaged/);
});
