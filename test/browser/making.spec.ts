import { readFileSync } from 'node:fs';
import { readPdf } from '../support/pdf.ts';
import { expect, test, type App } from './app.ts';

/** Points are written `x,y` in cells, with spaces between. */
async function drag(app: App, points: string) {
  await app.dragOnScreen(
    await app.onScreen(
      points
        .split(' ')
        .map((point) => point.split(',').map(Number))
        .map(([x, y]) => ({ x, y })),
    ),
  );
}

async function begin(app: App, genre: string, side: number) {
  await app.page.goto(`${app.site}#/edit/${genre}`);
  await app.press('Board');
  for (const name of ['Width', 'Height']) await app.page.getByLabel(name).fill(String(side));
  await app.press('Empty');
  await expect(app.message).toContainText('Tap');
}

async function playFromLink(app: App) {
  await expect(app.message).toContainText(/One solution\. \w+ reasoning/);
  await app.press('Share');
  await app.page.goto(await app.page.getByLabel('The puzzle as text').inputValue());
  await expect(app.page.locator('.caption')).toContainText('One solution');
  await app.solve();
}

test('Slitherlink is set by keyboard, from several solutions through none to one', async ({
  app,
}) => {
  await begin(app, 'slitherlink', 3);
  await app.keys('ArrowRight ArrowLeft 3');
  await expect(app.message).toContainText(/\d+ solutions/);
  await expect(app.board.locator('.forced')).toHaveCount(2);
  await expect(app.board.locator('.differs').first()).toBeAttached();
  await app.keys('ArrowDown ArrowDown 2 ArrowUp 0');
  await expect(app.message).toContainText('cannot all be met');
  await expect(app.board.locator('.error')).toHaveCount(2);
  await app.keys('Control+z');
  await expect(app.message).toContainText('solutions');
  await app.press('Make unique');
  await playFromLink(app);
});

test('Numberlink is set by pointer, with guidance on the way, and the draft survives a reload', async ({
  app,
  page,
}) => {
  await begin(app, 'numberlink', 4);
  await drag(app, '0.5,0.5');
  await expect(app.message).toHaveText(/^Keep going: 1 occurs only once/);
  await drag(app, '1.5,1.5');
  await expect(app.message).toContainText('not so as to fill every cell');
  await drag(app, '1.5,1.5 3.5,0.5');
  await expect(app.message).toContainText('8 solutions');
  await page.reload();
  await app.press('Undo');
  await expect(app.message).toContainText('No solution');
  await app.press('Redo');
  await expect(app.message).toContainText('8 solutions');
  await app.press('Make unique');
  await playFromLink(app);
});

test('Thread is set with numbers and a wall', async ({ app }) => {
  await begin(app, 'thread', 3);
  for (const point of ['0.5,0.5', '2.5,2.5']) await drag(app, point);
  await app.keys('Delete');
  await expect(app.message).toContainText('2 is missing');
  await app.keys('2');
  await expect(app.message).toContainText('2 solutions');
  await app.press('Walls');
  await drag(app, '1,0.5');
  await playFromLink(app);
});

test('a drawn solution gets clues, and Trim takes out needless ones', async ({ app, page }) => {
  await begin(app, 'thread', 4);
  await app.press('Solution');
  await drag(app, '0.5,0.5 3.5,0.5 3.5,3.5');
  await app.press('Propose');
  await expect(app.message).toContainText('9 cells');
  await drag(app, '3.5,3.5 0.5,3.5 0.5,1.5 2.5,1.5 2.5,2.5 1.5,2.5');
  await app.press('Propose');
  await expect(app.message).toContainText('One solution');

  await page.goto(`${app.site}#/p1/slitherlink/4x3/011013310110`);
  await app.press('More');
  await page.getByRole('link', { name: 'Edit' }).click();
  await expect(app.message).toContainText('Easy reasoning');
  await app.press('Trim');
  await expect(app.message).toHaveText(/Removed \d+ clues\. One solution\. Easy/);
});

test('an answer about an earlier board is never shown for a later one', async ({ app, page }) => {
  await page.goto(`${app.site}#/edit/p1/slitherlink/30x30/3${'z'.repeat(34)}o`);
  await expect(app.board).toBeVisible();
  await app.keys('ArrowRight 1 2 3 0');
  await expect(app.message).toContainText('cannot all be met');
  await expect(page.locator('.progress')).toHaveText('30×30 · No solution');
});

test('a book of 500 is built with progress shown, and the PDF code loads only then', async ({
  app,
  page,
}) => {
  test.slow();
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto(`${app.site}#/print`);
  await page.getByLabel('Title').fill('Sunday <i>Loops</i>');
  await page.getByLabel('Puzzles', { exact: true }).fill('500');
  await app.press('6');
  await expect(page.getByText(/Making puzzle [1-9]\d* of 500/)).toBeVisible();
  await expect(page.getByRole('img', { name: /Preview: Page 3 of/ })).toContainText(
    'Answer: page 87',
  );
  await expect(app.button('Download PDF')).toBeEnabled({ timeout: 120_000 });
  expect(scripts.filter((address) => address.includes('/pdf'))).toEqual([]);
  const saved = page.waitForEvent('download');
  await app.press('Download PDF');
  await expect(page.getByText(/Writing page \d+ of/)).toBeVisible();
  const pages = await readPdf(readFileSync(await (await saved).path()));
  expect(pages[0].words).toMatch(/Sunday\s?<i>Loops<\/i>.*500 puzzles/);
  expect(pages[2].words).toBe((await page.locator('.preview text').allTextContents()).join(' '));
});

test('the Print page says what cannot be printed, and makes worksheets with a key', async ({
  app,
  page,
}) => {
  await page.goto(`${app.site}#/print`);
  await page.getByLabel('Width').fill('2');
  await expect(page.getByRole('alert')).toContainText('sides from 3 to 40');
  await page.getByRole('combobox', { name: 'Game' }).selectOption('Thread');
  await app.press('Worksheets');
  await page.getByLabel('Title').fill('Пазлы');
  await expect(page.getByRole('alert')).toContainText('typeface lacks');
  await page.getByLabel('Title').fill('Class 4');
  const fetched = async (button: string) => {
    const [file] = await Promise.all([page.waitForEvent('download'), app.press(button)]);
    const pages = await readPdf(readFileSync(await file.path()));
    return { name: file.suggestedFilename(), words: pages.at(-1)?.words ?? '' };
  };
  const sheets = await fetched('Download PDF');
  const [, set] = /Set (\w{4}) · Sheet 12/.exec(sheets.words) ?? [];
  // The key must fit the sheets, even after a reload.
  await page.reload();
  expect(await fetched('Answer key')).toEqual({
    name: `class-4-${set}-key.pdf`,
    words: expect.stringMatching(new RegExp(`Set ${set}.*Sheet 12`)),
  });
});

test('a setter adds puzzles to a book one at a time', async ({ app, page }) => {
  for (const link of ['slitherlink/3x1/323', 'thread/2x1/12']) {
    await page.goto(`${app.site}#/edit/p1/${link}`);
    await app.press('Share');
    await app.press('Add to book');
    await expect(page.locator('.chosen')).toBeVisible();
  }
  await expect(page.locator('.chosen')).toContainText('2 puzzles of your own');
  await expect(app.button('Download PDF')).toBeEnabled();

  // A look at an earlier volume loses neither the puzzles nor the design.
  await page.getByLabel('Title').fill('Mine');
  await page.getByLabel('Add a file or manifest').setInputFiles('test/fixtures/manifest-1.json');
  await expect(page.getByLabel('Title')).not.toHaveValue('Mine');
  await app.press('Remove');
  await expect(page.getByLabel('Title')).toHaveValue('Mine');
  await app.press('Remove last');
  await expect(page.locator('.chosen')).toContainText('1 puzzle of your own');
});

test('the puzzle being played prints alone on one page, even from a dark, zoomed screen', async ({
  app,
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await app.open('slitherlink', '16x20-easy');
  await app.keys('+ +');
  const { board } = await app.game();
  for (const landscape of [false, true]) {
    const pages = await readPdf(await page.pdf({ landscape }));
    // A large board is drawn a tile at a time, so its numbers do not come in the order of its rows.
    const sorted = (text: string) => text.replaceAll(' ', '').split('').toSorted().join('');
    expect(pages.map(({ words }) => sorted(words))).toEqual([
      sorted(`Slitherlink${board.clues.filter((clue) => clue >= 0).join('')}`),
    ]);
  }
});

test('a pattern is marked symmetrically and filled, keeping a locked number, and Fill can be cancelled', async ({
  app,
  page,
}) => {
  await begin(app, 'slitherlink', 5);
  await drag(app, '2.5,2.5');
  await app.press('Places');
  await page.getByLabel('Symmetry').selectOption('Quarter-turn');
  await drag(app, '0.5,0.5');
  await app.press('Fill');
  await app.press('Cancel');
  await expect(app.message).toContainText('4 places');
  for (const point of ['2.5,0.5', '1.5,1.5']) await drag(app, point);
  await page.reload();
  await expect(app.board.locator('.place')).toHaveCount(12);
  await app.press('Places');
  await page.getByLabel('Level').selectOption('Easy');
  await app.press('Fill');
  await expect(app.message).toContainText('One solution. Easy');
  await app.press('Share');
  await page.goto(await page.getByLabel('The puzzle as text').inputValue());
  const { clues } = (await app.game()).board;
  expect([clues[12], clues.filter((clue) => clue >= 0).length]).toEqual([0, 13]);
});
