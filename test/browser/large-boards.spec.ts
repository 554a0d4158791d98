// A large board is painted on canvases, so these tests look at its pixels.
import type { Locator, Page } from '@playwright/test';
import sharp from 'sharp';
import { format, generate, solve, type Puzzle, type TiledPuzzle } from 'throughline';
import { channelsOf, paletteOf } from '../../src/drawing/palette.ts';
import { presentation } from '../../src/genres/slitherlink/presentation.ts';
import type { Point } from '../../src/grid/polygons.ts';
import { readPdf } from '../support/pdf.ts';
import { App } from './app.ts';
import { expect, tagOf, test } from './host.ts';

const SQUARES = generate('slitherlink', { width: 16, level: 'easy', seed: 'large' });
const KITES = generate('slitherlink', { tiling: 'kites', width: 17, level: 'easy', seed: 'large' });
const EDGE = [
  [5, 5],
  [5, 6],
] as const;
const [LIGHT, DARK] = [presentation.accent.light, presentation.accent.dark].map(([colour]) =>
  channelsOf(colour),
);

async function colourBetween(page: Page, [from, to]: Point[]) {
  const clip = {
    x: Math.floor((from.x + to.x) / 2),
    y: Math.floor((from.y + to.y) / 2),
    width: 1,
    height: 1,
  };
  const pixel = await sharp(await page.screenshot({ clip }))
    .raw()
    .toBuffer();
  return [...pixel.subarray(0, 3)];
}

function canvasPixels(within: Locator) {
  return within
    .locator('canvas')
    .evaluateAll((canvases: HTMLCanvasElement[]) => canvases.map((canvas) => canvas.toDataURL()));
}

/** How many of the channels of two PNGs' pixels differ by more than smoothing might make them. */
async function countDifferences(...addresses: string[]) {
  const [one, other] = await Promise.all(
    addresses.map((address) =>
      sharp(Buffer.from(address.split(',')[1], 'base64'))
        .flatten()
        .raw()
        .toBuffer(),
    ),
  );
  return one.filter((value, index) => Math.abs(value - other[index]) > 80).length;
}

function nextFrame(page: Page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(done)));
}

for (const [name, puzzle] of Object.entries({ squares: SQUARES, kites: KITES }))
  test(`on ${name}, painting each change gives the picture that painting afresh does`, async ({
    page,
    library,
  }) => {
    const settings = { version: 1, shading: true, strands: true, autoCrosses: true };
    await page.addInitScript(
      (text) => localStorage.setItem('throughline:settings', text),
      JSON.stringify(settings),
    );
    const paths = solve<Puzzle | TiledPuzzle>(puzzle).paths?.map((path) => path.slice(3));
    await page.goto(library + new URL(format(puzzle, 'link', { drawing: paths })).hash);
    const stage = page.locator('.stage');
    await expect(stage).toBeVisible();
    await expect(stage.locator('canvas')).toHaveCount(3);
    await page.evaluate(() => document.fonts.ready);
    await nextFrame(page);
    const first = await canvasPixels(stage);
    const strokes = [
      ['left', 260, 300, 560, 420],
      ['left', 420, 200, 380, 600],
      ['right', 200, 480, 600, 500],
      ['left', 260, 300, 400, 356],
    ] as const;
    for (const [button, x, y, toX, toY] of strokes) {
      await page.mouse.move(x, y);
      await page.mouse.down({ button });
      await page.mouse.move(toX, toY, { steps: 8 });
      await page.mouse.up({ button });
    }
    const stepwise = await canvasPixels(stage);
    await page.keyboard.press('+');
    await page.getByRole('button', { name: 'Fit' }).click();
    await nextFrame(page);
    const afresh = await canvasPixels(stage);
    for (const [index, picture] of afresh.entries()) {
      expect(picture).not.toBe(first[index]);
      expect(await countDifferences(picture, stepwise[index])).toBe(0);
    }
  });

test('it follows the theme, and prints as shapes in dark ink', async ({ page, library }) => {
  await page.goto(
    library +
      new URL(format(SQUARES, 'link', { drawing: { lines: [[...EDGE[0], ...EDGE[1]]] } })).hash,
  );
  await expect(page.locator('.stage canvas')).toHaveCount(3);
  const ends = await new App(page, library, false).places('5,5 6,5');
  await expect.poll(() => colourBetween(page, ends)).toEqual(LIGHT);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => colourBetween(page, ends)).toEqual(DARK);

  const [sheet, ...rest] = await readPdf(await page.pdf());
  expect(rest).toEqual([]);
  expect(sheet.words.match(/\d/g)?.length).toBeGreaterThanOrEqual(
    SQUARES.grid.join('').match(/\d/g)?.length ?? Infinity,
  );
  expect(sheet.colours).toContain(paletteOf('light', presentation).ink);
  await expect(page.locator('.stage .clue')).toHaveCount(0);
  await expect.poll(() => colourBetween(page, ends)).toEqual(DARK);
});

test.describe('on a fine screen', () => {
  test.use({ deviceScaleFactor: 2 });

  test('in the element, it takes the host’s colours, and has a pixel for each of the screen’s at any zoom', async ({
    host,
    page,
  }) => {
    await host.open(tagOf(SQUARES));
    const element = host.element();
    await element.drag(SQUARES, EDGE);
    await page.mouse.move(0, 0);
    const colour = async () => colourBetween(page, await element.places(SQUARES, EDGE));
    await expect.poll(colour).toEqual(LIGHT);
    await element.tag.evaluate(({ style }) =>
      style.setProperty('--throughline-accent', 'rgb(0, 150, 50)'),
    );
    await expect.poll(colour).toEqual([0, 150, 50]);
    await page.keyboard.press('+');
    await expect(element.button('Fit')).toBeVisible();
    await expect.poll(colour).toEqual([0, 150, 50]);
    const spare = await element.tag
      .locator('canvas')
      .evaluateAll((all: HTMLCanvasElement[]) =>
        all.map((canvas) => Math.abs(canvas.width - 2 * canvas.getBoundingClientRect().width)),
      );
    expect(Math.max(...spare)).toBeLessThanOrEqual(1);
  });
});
