// Someone else's site, which takes the element from the `play` command's server on another origin.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { readDiagram } from '../../src/core/diagram.ts';
import { readPuzzle, writePuzzle } from '../../src/formats/text/json.ts';
import type { ThroughlinePuzzleElement } from '../../src/frontends/element/types.ts';
import { GENRES } from '../../src/genres/registry.ts';
import { engineFor } from './genres.ts';
import { solve, type Position, type Puzzle, type TiledPuzzle } from 'throughline';
import { App } from './app.ts';

/** What blog themes really do to everything on a page, and then some. */
const HOSTILE_STYLES = `
  html { font-size: 7px; }
  body { margin: 0 12px; color: lime; font: italic 900 30px/3 cursive; letter-spacing: 9px; text-align: right;
    text-transform: uppercase; direction: rtl; white-space: pre-line; fill: red; stroke: red; }
  * { box-sizing: content-box; }
  svg, polyline, text, button, .card, .board, .message, .stage { display: none !important; }
  div, p, span { padding: 20px !important; background: magenta !important; }
  :root { --ink: red; --paper: red; --accent: red; --rem: 99px; }
  .tall { height: 1500px; }
  .narrow { width: 240px; }`;

export function puzzleOf(genre: string, rows: string[]) {
  return writePuzzle(readDiagram(engineFor(genre).genre, rows).board);
}

export function tagOf(puzzle: Puzzle | string, more = '') {
  const text = typeof puzzle === 'string' ? puzzle : JSON.stringify(puzzle);
  const escaped = text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  return `<throughline-puzzle puzzle="${escaped}" ${more}></throughline-puzzle>`;
}

/** One element on a page, as its reader meets it. */
export class Embedded {
  readonly tag: Locator;
  private readonly app: App;

  constructor(page: Page, index = 0, hasTouch = false) {
    this.tag = page.locator('throughline-puzzle').nth(index);
    this.app = new App(page, '', hasTouch);
  }

  get board() {
    return this.tag.locator('.board');
  }

  get message() {
    return this.tag.locator('.message');
  }

  button(name: string | RegExp) {
    return this.tag.getByRole('button', { name, exact: true });
  }

  drawing() {
    return this.tag.evaluate((element: ThroughlinePuzzleElement) => element.drawing);
  }

  async places(puzzle: Puzzle, path: readonly Position[]) {
    const inset = puzzle.genre === 'slitherlink' ? 0 : 0.5;
    await this.board.scrollIntoViewIfNeeded();
    const points = path.map(([row, column]) => ({ x: column + inset, y: row + inset }));
    return this.app.onScreen(points, this.board);
  }

  async drag(puzzle: Puzzle, path: readonly Position[]) {
    await this.app.dragOnScreen(await this.places(puzzle, path));
  }

  async dragOnTiles(puzzle: TiledPuzzle, dots: readonly number[]) {
    const { graph } = readPuzzle(puzzle, GENRES);
    await this.board.scrollIntoViewIfNeeded();
    await this.app.dragOnScreen(
      await this.app.onScreen(
        dots.map((dot) => graph.point(dot)),
        this.board,
      ),
    );
  }

  async solveByPointer(puzzle: Puzzle) {
    for (const path of solve(puzzle).paths ?? []) await this.drag(puzzle, path);
  }

  /** Goes by what the board says, as someone who cannot see it would. */
  async solveByKeys(puzzle: Puzzle) {
    const { keyboard } = this.app.page;
    const ask = async () => {
      await keyboard.press('w');
      const heard = (await this.tag.locator('.board-host [aria-live]').textContent()) ?? '';
      const [, row, column] = /row (\d+), column (\d+)/i.exec(heard) ?? [];
      return {
        row: Number(row) - 1,
        column: Number(column) - 1,
        isDown: heard.includes('Pen down'),
      };
    };
    const goTo = async ([row, column]: Position) => {
      const at = await ask();
      for (let left = Math.abs(row - at.row); left > 0; left--)
        await keyboard.press(row > at.row ? 'ArrowDown' : 'ArrowUp');
      for (let left = Math.abs(column - at.column); left > 0; left--)
        await keyboard.press(column > at.column ? 'ArrowRight' : 'ArrowLeft');
    };
    await expect(this.board).toBeVisible();
    await this.tag.focus();
    for (const [start, ...rest] of solve(puzzle).paths ?? []) {
      if ((await ask()).isDown) await keyboard.press('Space');
      await goTo(start);
      await keyboard.press('Space');
      for (const step of rest) await goTo(step);
    }
  }
}

export interface Host {
  /** Where the element's files are. */
  readonly library: string;
  readonly requests: string[];
  /** The page's script records each `change` and `solved` that reaches the document. */
  open(body: string, options?: { policy?: string; script?: string }): Promise<void>;
  events(): Promise<{ type: string; id: string; detail: Record<string, unknown> }[]>;
  element(index?: number): Embedded;
}

const RECORDER = `
  window.heard = [];
  window.violations = [];
  for (const type of ['change', 'solved'])
    document.addEventListener(type, ({ target, detail }) => heard.push({ type, id: target.id, detail }));
  document.addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective));`;

const FILES: Record<string, [type: string, text: string] | undefined> = {
  '/page.css': ['text/css', HOSTILE_STYLES],
  '/page.js': ['text/javascript', RECORDER],
  '/worker.js': ['text/javascript', "postMessage('started')"],
};

export const test = base.extend<{ host: Host }, { library: string }>({
  library: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = spawn(process.execPath, ['dist/cli/main.js', 'play', '--port', '0']);
      await use(String(await once(server.stdout, 'data')).trim());
      server.kill();
    },
    { scope: 'worker' },
  ],

  async host({ page, library, hasTouch }, use) {
    const { origin } = new URL(library);
    // The policy that the docs state, and the page's own files.
    const strict = `default-src 'none'; script-src 'self' ${origin}; worker-src 'self' blob:; style-src 'self'`;
    const served = { html: '', policy: strict };
    const server = createServer(({ url }, response) => {
      const [type, text] = FILES[url ?? ''] ?? ['text/html', served.html];
      response.writeHead(200, { 'content-type': type, 'content-security-policy': served.policy });
      response.end(text);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const faults: string[] = [];
    const requests: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => requests.push(request.url()));
    await use({
      library,
      requests,
      async open(body, { policy = strict, script = 'element.js' } = {}) {
        served.policy = policy;
        served.html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>A blog</title>
          <meta name="viewport" content="width=device-width, initial-scale=1">
          <link rel="stylesheet" href="/page.css"><script src="/page.js"></script>
          <script type="module" src="${library}${script}"></script><main>${body}</main>`;
        await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
      },
      events: () => page.evaluate('heard'),
      element: (index) => new Embedded(page, index, hasTouch),
    });
    if (served.policy === strict)
      expect(await page.evaluate('window.violations ?? []')).toEqual([]);
    server.close();
    expect(faults).toEqual([]);
  },
});

export { expect };
