// The ways in which a page comes by the element.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { format, generate, solve } from 'throughline';
import { run } from '../support/command.ts';
import { readPdf } from '../support/pdf.ts';
import { App, PHONE } from './app.ts';
import { BLANK, slitherlink, thread } from './element-puzzles.ts';
import { Embedded, expect, test } from './host.ts';
import { THREAD } from './puzzles.ts';

async function expectToPlayOffline(page: Page, file: string, puzzle: typeof thread) {
  const requests: string[] = [];
  await page.context().setOffline(true);
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  const element = new Embedded(page);
  await element.button('Hint').click();
  await expect(element.tag.locator('.message.hint, .message .hint')).toBeVisible();
  await element.solveByPointer(puzzle);
  await expect(element.message).toContainText('Solved in');
  expect(requests.filter((url) => !url.startsWith('blob:'))).toEqual([pathToFileURL(file).href]);
  await page.reload();
  await expect(element.message).toContainText('Solved in');
}

test('`convert --to html` writes one file that plays, with hints, from the disk', async ({
  page,
}, info) => {
  const title = '</title></script><h1>“Mine” & yours';
  const file = info.outputPath('puzzle.html');
  const input = JSON.stringify({ ...slitherlink, title });
  writeFileSync(file, run('convert - --to html', input).stdout);
  await expectToPlayOffline(page, file, slitherlink);
  await expect(page).toHaveTitle(title);
  await expect(page.locator('h1')).toHaveCount(0);
});

test('Share offers a snippet that works on another site, and that file', async ({
  page,
  host,
}, info) => {
  const app = new App(page, host.library, false);
  await app.openWith('thread', THREAD);
  await app.press('More');
  await app.press(/Share/);
  await page.getByRole('combobox').selectOption({ label: 'Code for your own page' });
  const snippet = await page.getByLabel('The puzzle as text').inputValue();
  await page.getByRole('combobox').selectOption({ label: 'Web page that plays offline' });
  const downloading = page.waitForEvent('download');
  await app.press('Download');
  const file = info.outputPath((await downloading).suggestedFilename());
  await (await downloading).saveAs(file);

  expect(snippet).toContain(`src="${host.library}element.js"`);
  await host.open(snippet);
  await host.element().solveByPointer(thread);
  await page.reload();
  await expect(host.element().message).toContainText('Solved in');

  // The script does not run, as when its server does not let other sites have it.
  await host.open(snippet, { policy: "script-src 'none'" });
  await page.getByRole('link', { name: 'Play this Thread puzzle' }).click();
  await expect(app.board).toBeVisible();
  await expectToPlayOffline(page, file, thread);
});

test('the example in the docs works under the policy that they state', async ({ page, host }) => {
  const docs = readFileSync('docs/element.md', 'utf8')
    .replaceAll('https://example.org/throughline/', host.library)
    .replaceAll('https://example.org', new URL(host.library).origin);
  const [, example] = /```html\n([^]*?)```/.exec(docs) ?? [];
  const [, policy] = /Content-Security-Policy: (.*)/.exec(docs) ?? [];
  await host.open(example, { policy });
  await expect(page.locator('.board')).toHaveCount(2);
  const answer = page.evaluate(
    () =>
      new Promise((resolve) =>
        Object.assign(new Worker('/worker.js'), {
          onmessage: ({ data }: MessageEvent) => resolve(data),
          onerror: () => resolve('blocked'),
        }),
      ),
  );
  expect(await answer).toBe('started');
  await host.element().button('Hint').click();
  await expect(host.element().tag.locator('.message.hint, .message .hint')).toBeVisible();
});

test('a page of answers never shows through on the puzzle’s own page', async ({ page }, info) => {
  const open = async (name: string, html: string) => {
    writeFileSync(info.outputPath(name), html);
    await page.goto(pathToFileURL(info.outputPath(name)).href);
  };
  const element = new Embedded(page);
  await open('answer.html', format(thread, 'html', { drawing: solve(thread).paths }));
  await element.button('Undo').click();
  await element.button('Redo').click();
  await open('puzzle.html', format(thread, 'html'));
  expect(await element.drawing()).toEqual(BLANK);
});

test('every board of a long page prints under its own title', async ({ page }, info) => {
  const puzzles = ['A', 'B', 'C', 'D'].map((title) => ({
    ...generate('thread', { seed: title }),
    title,
  }));
  const file = info.outputPath('four.html');
  const input = puzzles.map((puzzle) => JSON.stringify(puzzle)).join('\n');
  writeFileSync(file, run('convert - --to html', input).stdout);
  await page.goto(pathToFileURL(file).href);
  await new Embedded(page, 3).button('Rules').click();
  const sheets = await readPdf(await page.pdf({ format: 'A5' }));
  expect(sheets.map(({ texts }) => texts.map(({ text }) => text).toSorted())).toEqual(
    puzzles.map(({ title, grid }) => [title, ...(grid.join(' ').match(/\d+/g) ?? [])].toSorted()),
  );
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the first swipe draws in a page that cannot scroll', async ({ page }, info) => {
    const tall = {
      genre: 'thread',
      width: 2,
      height: 12,
      grid: ['1 2', ...Array(11).fill('. .')],
    } as const;
    writeFileSync(info.outputPath('tall.html'), format(tall, 'html'));
    await page.goto(pathToFileURL(info.outputPath('tall.html')).href);
    const element = new Embedded(page, 0, true);
    await expect(element.message).not.toContainText('Tap here first');
    await element.drag(tall, [
      [0, 0],
      [1, 0],
      [2, 0],
    ]);
    expect((await element.drawing()).lines).toHaveLength(2);
  });
});

test('the game says so where a sandboxed frame blocks its files, and nowhere else', async ({
  host,
  page,
}) => {
  const frame = (more: string) => `<iframe ${more} src="${host.library}"></iframe>`;
  await host.open(frame('sandbox="allow-scripts"') + frame(''), { policy: '' });
  const [blocked, plain] = [0, 1].map((index) => page.locator('iframe').nth(index).contentFrame());
  await expect(blocked.getByText('could not start')).toBeVisible();
  await expect(plain.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(plain.getByText('could not start')).toBeHidden();
});
