// The ways in which a page comes by the element.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { App } from './app.ts';
import { Embedded, expect, puzzleOf, test } from './host.ts';
import { SLITHERLINK, THREAD } from './puzzles.ts';

const slitherlink = puzzleOf('slitherlink', SLITHERLINK);
const thread = puzzleOf('thread', THREAD);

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
}

test('`convert --to html` writes one file that plays, with hints, from the disk', async ({
  page,
}, info) => {
  const title = '</title></script><h1>“Mine” & yours';
  const file = info.outputPath('puzzle.html');
  const input = JSON.stringify({ ...slitherlink, title });
  writeFileSync(
    file,
    execFileSync(process.execPath, ['dist/cli/main.js', 'convert', '-', '--to', 'html'], { input }),
  );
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
  await expect(host.element().message).toContainText('Solved in');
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
  await host.element().button('Hint').click();
  await expect(host.element().tag.locator('.message.hint, .message .hint')).toBeVisible();
});
