import { AxeBuilder } from '@axe-core/playwright';
import sharp from 'sharp';
import { essence } from '../../scripts/pictures/picture.ts';
import { plainPicture } from '../support/pictures.ts';
import { expect, PHONE, test, type App } from './app.ts';
import { pastePicture } from './paste.ts';
import { generate, parse } from 'throughline';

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

test('a covered number is asked about, and its correction outlasts a change of game', async ({
  app,
  page,
}) => {
  const thread = { genre: 'thread', width: 4, height: 3, grid: ['1 . . .', '. . . 2', '. . . 3'] };
  const picture = await plainPicture(thread, { pitch: 60, pointer: { cell: 7, height: 0.65 } });
  await page.goto(`${app.site}#/open`);
  const buffer = await sharp(picture).webp().toBuffer();
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'a.webp', mimeType: 'image/webp', buffer });
  await expect(page.getByText('What is in row 2, column 4?')).toBeVisible();
  const choices = page.getByRole('group', { name: 'What the cell holds' });
  await expect(choices.getByRole('button', { pressed: true })).toHaveText('2');
  await app.press('2');
  await app.press('Top');
  const corrected = { ...thread, walls: [[0, 3, 1, 3]] };
  await app.press('Thread');
  expect(await offered(app)).toMatchObject(corrected);
  await app.press('Slitherlink');
  await expect(page.getByRole('heading', { name: 'Slitherlink 4×3' })).toBeVisible();
  await app.press('Thread');
  expect(await offered(app)).toMatchObject(corrected);
});

test('a picture of 18 million pixels is read on a canvas that iOS allows', async ({
  app,
  page,
}) => {
  const buffer = await sharp(await plainPicture(PUZZLE, { pitch: 110 }))
    .resize(5400, 3400, { fit: 'contain', background: '#ebebeb' })
    .jpeg()
    .toBuffer();
  let isLimited = false;
  // The worker's canvas is held to that limit before the worker's own code runs.
  await page.route('**/picture.worker*.js', async (route) => {
    const response = await route.fetch();
    const limit = `self.OffscreenCanvas = class extends OffscreenCanvas {
      getContext(kind) { return this.width * this.height > 4096 ** 2 ? null : super.getContext(kind); }
    };`;
    isLimited = true;
    await route.fulfill({ response, body: limit + (await response.text()) });
  });
  await page.goto(`${app.site}#/open`);
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer });
  await expect(page.locator('.picture-check')).toContainText('It has one solution', {
    timeout: 30_000,
  });
  expect([isLimited, essence(await offered(app))]).toEqual([true, essence(PUZZLE)]);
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
