import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { AxeBuilder } from '@axe-core/playwright';
import type { Locator } from '@playwright/test';
import type { ThroughlinePuzzleElement } from '../../src/element/types.ts';
import { format, generate, solve } from '../../src/index.ts';
import { PHONE } from './app.ts';
import { expect, puzzleOf, tagOf, test, type Embedded, type Host } from './host.ts';
import { NUMBERLINK, SLITHERLINK, THREAD } from './puzzles.ts';

const PUZZLES = [
  puzzleOf('slitherlink', SLITHERLINK),
  puzzleOf('numberlink', NUMBERLINK),
  puzzleOf('thread', THREAD),
];
const [slitherlink, numberlink, thread] = PUZZLES;
const BLANK = { lines: [], crosses: [] };
const FIRST_STEP = [
  [0, 0],
  [0, 1],
] as const;
const ONE_LINE = { lines: [[0, 0, 0, 1]], crosses: [] };

/** A shape's fill as red, green, blue and alpha, in whatever notation it was given. */
function paintedColour(shape: Locator) {
  return shape.evaluate((element) => {
    const context = new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
    context.fillStyle = getComputedStyle(element).fill;
    context.fillRect(0, 0, 1, 1);
    return [...context.getImageData(0, 0, 1, 1).data];
  });
}

async function solveThree(
  host: Host,
  solveOne: (element: Embedded, index: number) => Promise<void>,
) {
  await host.open(
    tagOf(format(slitherlink, 'puzzlink'), 'id="0"') +
      tagOf(format(numberlink, 'link'), 'id="1"') +
      tagOf(thread, 'id="2"'),
  );
  const drawings = () => Promise.all(PUZZLES.map((_, index) => host.element(index).drawing()));
  for (const index of [1, 2, 0]) {
    const before = await drawings();
    expect(before[index]).toEqual(BLANK);
    await solveOne(host.element(index), index);
    await expect(host.element(index).message).toContainText('Solved in');
    expect((await drawings()).with(index, BLANK)).toEqual(before);
  }
  const events = await host.events();
  expect(events.filter(({ type }) => type === 'solved')).toEqual(
    ['1', '2', '0'].map((id) => ({
      type: 'solved',
      id,
      detail: { milliseconds: expect.any(Number), hinted: false },
    })),
  );
  expect(events.at(-2)).toEqual({
    type: 'change',
    id: '0',
    detail: { drawing: (await drawings())[0] },
  });
}

test('three elements on a hostile page are each solved by mouse, and nothing is stored', async ({
  host,
  page,
}) => {
  await solveThree(host, (element, index) => element.solveByPointer(PUZZLES[index]));
  expect(
    await page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie]),
  ).toEqual([0, 0, '']);
});

test('three elements are each solved by keys', async ({ host }) => {
  await solveThree(host, (element, index) => element.solveByKeys(PUZZLES[index]));
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('three elements are each solved by touch', async ({ host }) => {
    await solveThree(host, async (element, index) => {
      await element.message.tap();
      await element.solveByPointer(PUZZLES[index]);
    });
  });

  test('it stays within the screen in any kind of container', async ({ host, page }) => {
    const tag = tagOf(thread);
    const inside = (style: string) =>
      `<section style="${style}"><article>${tag}</article></section>`;
    await host.open(
      `${['display: flex', 'display: grid', 'float: left'].map(inside).join('')}
      <table style="clear: both"><tr><td>${tag}</table><fieldset>${tag}</fieldset><dialog open>${tag}</dialog>`,
      { policy: '' },
    );
    await expect(page.locator('.board')).toHaveCount(6);
    for (const card of await page.locator('.card').all()) {
      const box = await card.boundingBox();
      expect(box?.width).toBeGreaterThan(260);
      expect(box?.width).toBeLessThanOrEqual(360 - 24);
    }
  });

  test('a thin board has room to zoom, and a tap draws no focus ring', async ({ host }) => {
    const blank = (width: number, height: number) =>
      tagOf(`https://puzz.link/p?slither/${width}/${height}/2zzzzo`);
    await host.open(blank(30, 3) + blank(3, 30));
    for (const index of [0, 1]) {
      const frame = host.element(index).tag.locator('.frame');
      await frame.tap();
      await expect(frame).toHaveCSS('outline-style', 'none');
      const box = await frame.boundingBox();
      expect(Math.min(box?.width ?? 0, box?.height ?? 0)).toBeGreaterThan(160);
    }
  });

  test('a swipe scrolls the page until the board is taken up, and again once it is left', async ({
    host,
    page,
  }) => {
    await host.open(`${tagOf(slitherlink)}<h1 class="tall">Text</h1>`);
    const element = host.element();
    const swipeUp = () =>
      element.drag(slitherlink, [
        [3, 2],
        [2, 2],
        [1, 2],
        [0, 2],
      ]);
    const scrolled = () => page.evaluate(() => scrollY);
    const scrollBack = () =>
      expect
        .poll(() =>
          page.evaluate(async () => {
            scrollTo(0, 0);
            await new Promise((resolve) => setTimeout(resolve, 200));
            return scrollY;
          }),
        )
        .toBe(0);
    await swipeUp();
    await expect.poll(scrolled).toBeGreaterThan(50);
    expect(await element.drawing()).toEqual(BLANK);

    await scrollBack();
    await element.message.tap();
    await swipeUp();
    expect((await element.drawing()).lines).toHaveLength(3);
    expect(await scrolled()).toBe(0);

    await page.touchscreen.tap(180, 635);
    await swipeUp();
    await expect.poll(scrolled).toBeGreaterThan(50);
    expect((await element.drawing()).lines).toHaveLength(3);
  });
});

test('the script is small, and the solver is fetched only for a hint', async ({ host }) => {
  expect(gzipSync(readFileSync('dist/site/element.js')).length).toBeLessThanOrEqual(45_000);
  await host.open(tagOf(format(slitherlink, 'puzzlink')));
  const element = host.element();
  await element.drag(slitherlink, FIRST_STEP);
  const fetched = () => host.requests.filter((url) => url.startsWith(host.library));
  expect(fetched()).toEqual([`${host.library}element.js`]);

  await element.button('Check').click();
  await expect(element.message).toContainText(/1 mark is wrong|One mark is wrong/i);
  expect(fetched()).toHaveLength(2);
  await element.button('Undo').click();
  expect(await element.drawing()).toEqual(BLANK);
  await element.button('Hint').click();
  await expect(element.tag.locator('.message.hint, .message .hint')).toBeVisible();
  await element.solveByPointer(slitherlink);
  await expect.poll(async () => (await host.events()).at(-1)?.detail.hinted).toBe(true);
});

test('it generates the puzzle that the library does', async ({ host }) => {
  await host.open(
    '<throughline-puzzle genre="thread" level="easy" seed="tuesday"></throughline-puzzle>',
  );
  await expect(host.element().board).toBeVisible();
  await host.element().solveByPointer(generate('thread', { level: 'easy', seed: 'tuesday' }));
  await expect(host.element().message).toContainText('Solved in');
});

test('it reads every text format', async ({ host }) => {
  const formats = ['json', 'text', 'puzzlink', 'pzprv3', 'loopy', 'link'] as const;
  const file = format(slitherlink, 'pzprv3');
  const texts = [
    ...formats.map((each) => format(slitherlink, each)),
    `https://puzz.link/p?${encodeURIComponent(file.replaceAll('\n', '/'))}`,
  ];
  await host.open(texts.map((text) => tagOf(text)).join(''));
  for (const index of texts.keys())
    await expect(host.element(index).board.locator('text'), texts[index]).toHaveText(
      '3 1 0 3 3 3 3'.split(' '),
    );
});

test('keys reach it only while it has the focus, and those that it uses go no further', async ({
  host,
  page,
}) => {
  await host.open(`<input aria-label="Comment">${tagOf(thread)}<h1 class="tall">Text</h1>`);
  const element = host.element();
  await element.drag(thread, FIRST_STEP);
  await page.getByLabel('Comment').fill('');
  await page.keyboard.type('u h z');
  await expect(page.getByLabel('Comment')).toHaveValue('u h z');
  expect(await element.drawing()).toEqual(ONE_LINE);

  await page.evaluate("window.keys = []; addEventListener('keydown', ({ key }) => keys.push(key))");
  await element.tag.focus();
  for (const key of ['Space', 'ArrowDown', 'End', 'Control+z']) await page.keyboard.press(key);
  expect(await element.drawing()).toEqual(BLANK);
  expect(await page.evaluate('[scrollY, keys]')).toEqual([0, ['Control']]);
});

test('the wheel scrolls the page past it', async ({ host, page }) => {
  await host.open(`${tagOf(thread)}<h1 class="tall">Text</h1>`);
  await host.element().drag(thread, FIRST_STEP);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
});

test('styles pass neither in nor out, but its four properties theme it', async ({ host, page }) => {
  await host.open(tagOf(slitherlink, 'id="plain"') + tagOf(slitherlink, 'id="themed"'));
  await page.locator('#themed').evaluate(({ style }) => {
    const theme = {
      paper: 'rgb(0, 0, 40)',
      ink: 'rgb(250, 250, 0)',
      accent: 'rgb(0, 250, 250)',
      font: 'monospace',
    };
    for (const [name, value] of Object.entries(theme))
      style.setProperty(`--throughline-${name}`, value);
  });
  const [plain, themed] = [host.element(0), host.element(1)];
  await themed.drag(slitherlink, FIRST_STEP);
  expect(await paintedColour(themed.board.locator('.sheet'))).toEqual([0, 0, 40, 255]);
  await expect(themed.board.locator('.clue').first()).toHaveCSS('fill', 'rgb(250, 250, 0)');
  await expect(themed.board.locator('.line')).toHaveCSS('stroke', 'rgb(0, 250, 250)');
  await expect(themed.message).toHaveCSS('font-family', 'monospace');

  const looks = () => plain.tag.screenshot({ animations: 'disabled' });
  await plain.tag.evaluate(
    ({ style }) =>
      (style.cssText =
        'position: fixed; inset: 0 auto auto 0; width: 400px; z-index: 1; background: white'),
  );
  const underHostileStyles = await looks();
  await page.locator('link').evaluate((link) => link.remove());
  expect((await looks()).equals(underHostileStyles)).toBe(true);
  expect(
    await page.evaluate(() => [
      document.styleSheets.length,
      document.adoptedStyleSheets.length,
      document.documentElement.getAttribute('style'),
    ]),
  ).toEqual([0, 0, null]);
});

test('it fits a container that was hidden, and keeps its game when it is moved or removed', async ({
  host,
  page,
}) => {
  await host.open(
    `<details class="narrow"><summary>Puzzle</summary>${tagOf(thread)}</details><article></article>`,
  );
  const element = host.element();
  await page.getByText('Puzzle', { exact: true }).click();
  expect((await element.tag.boundingBox())?.width).toBe(240);
  expect((await element.board.boundingBox())?.width).toBeGreaterThan(200);
  expect(
    await element.tag.locator('.card').evaluate((card) => card.scrollWidth),
  ).toBeLessThanOrEqual(240);
  await element.drag(thread, FIRST_STEP);

  await element.button('Hint').click();
  await element.tag.evaluate(async (tag) => {
    tag.remove();
    await new Promise((resolve) => setTimeout(resolve, 300));
    document.querySelector('article')?.append(tag);
  });
  expect(await element.drawing()).toEqual(ONE_LINE);
  await element.solveByPointer(thread);
  await expect(element.message).toContainText('Solved in');
});

test('it keeps to a limit on its height, and its board stays playable', async ({ host }) => {
  await host.open(
    tagOf(thread, 'style="max-height: 400px"') + tagOf(thread, 'style="height: 180px"'),
    { policy: '' },
  );
  for (const [index, height] of [400, 180].entries()) {
    const element = host.element(index);
    expect((await element.tag.locator('.card').boundingBox())?.height).toBe(height);
    expect((await element.board.boundingBox())?.height).toBeGreaterThan(120);
  }
});

test('transparent paper leaves the ink dark', async ({ host }) => {
  await host.open(
    tagOf(slitherlink) + tagOf(slitherlink, 'style="--throughline-paper: transparent"'),
    { policy: '' },
  );
  const ink = (index: number) => paintedColour(host.element(index).board.locator('.clue').first());
  expect(await ink(1)).toEqual(await ink(0));
});

test('a drawing is kept whatever is set along with it', async ({ host }) => {
  await host.open(tagOf(numberlink));
  await host
    .element()
    .tag.evaluate(
      (tag, [puzzle, drawing]) => void Object.assign(tag, { drawing, puzzle, storageKey: 'mine' }),
      [thread, ONE_LINE],
    );
  expect(await host.element().drawing()).toEqual(ONE_LINE);
});

test('a storage key that holds the page’s own data is left alone', async ({ host, page }) => {
  await host.open('');
  await page.evaluate(() => localStorage.setItem('cart', '{"apples":3}'));
  await host.open(tagOf(thread, 'storage-key="cart"'));
  await expect(host.element().message).toContainText('“cart” holds other data');
  await host.element().drag(thread, FIRST_STEP);
  expect(await page.evaluate(() => Object.entries(localStorage))).toEqual([
    ['cart', '{"apples":3}'],
  ]);
});

test('its properties give a puzzle and marks, even before its script has loaded', async ({
  host,
  page,
}) => {
  await host.open('');
  const edges = (solve(thread).paths ?? [])[0].slice(0, 3);
  await page.evaluate(
    ([puzzle, drawing]) => {
      const unknown = document.implementation
        .createHTMLDocument()
        .createElement('throughline-puzzle');
      document.querySelector('main')?.append(Object.assign(unknown, { puzzle, drawing }));
    },
    [thread, ONE_LINE],
  );
  const element = host.element();
  await expect(element.board.locator('.line')).not.toHaveCount(0);
  expect(await element.drawing()).toEqual(ONE_LINE);
  await element.tag.evaluate(
    (tag: ThroughlinePuzzleElement, paths) => (tag.drawing = paths),
    [edges],
  );
  expect((await element.drawing()).lines).toHaveLength(2);
  await expect(
    element.tag.evaluate(
      (tag: ThroughlinePuzzleElement) => (tag.drawing = { lines: [[9, 9, 9, 10]] }),
    ),
  ).rejects.toThrow(/9/);
  await element.tag.evaluate(
    (tag: ThroughlinePuzzleElement, puzzle) => (tag.puzzle = puzzle),
    numberlink,
  );
  await expect(element.tag.getByRole('group', { name: 'Numberlink', exact: true })).toBeVisible();
  expect(await element.drawing()).toEqual(BLANK);
  expect(await host.events()).toEqual([]);
});

test('with a storage key it keeps each puzzle’s progress under that key alone', async ({
  host,
  page,
}) => {
  const open = (puzzle: typeof thread) => host.open(tagOf(puzzle, 'storage-key="today"'));
  await open(thread);
  await host.element().drag(thread, FIRST_STEP);
  await open(numberlink);
  expect(await host.element().drawing()).toEqual(BLANK);
  await open(thread);
  expect(await host.element().drawing()).toEqual(ONE_LINE);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['today']);
  await host.element().button('Undo').click();
  expect(await host.element().drawing()).toEqual(BLANK);
});

test('what it stored at version 1 opens whole', async ({ host, page }) => {
  await host.open('');
  await page.evaluate(
    (text) => localStorage.setItem('today', text),
    readFileSync('test/fixtures/element-1.json', 'utf8'),
  );
  await host.open(tagOf(thread, 'storage-key="today"'));
  expect(await host.element().drawing()).toEqual(ONE_LINE);
});

test('bad attributes get a plain message in place, and a good one then mends it', async ({
  host,
}) => {
  const cases = {
    'puzzle="https://puzz.link/p?nurikabe/3/3/"': /nurikabe/,
    'puzzle="<img src=x>"': /<img src=x>/,
    'puzzle="{&quot;genre&quot;:"': /not valid JSON/,
    'genre="sudoku"': /sudoku/,
    'genre="thread" size="big"': /"big" is not a width and a height/,
    'genre="thread" size="900x900"': /900/,
    'genre="thread" level="tough"': /"tough" is not easy/,
    '': /needs a “puzzle” attribute/,
  };
  await host.open(
    Object.keys(cases)
      .map((each) => `<throughline-puzzle ${each}></throughline-puzzle>`)
      .join(''),
  );
  for (const [index, message] of Object.values(cases).entries())
    await expect(host.element(index).tag.getByRole('alert')).toHaveText(message);
  await host
    .element()
    .tag.evaluate((tag, text) => tag.setAttribute('puzzle', text), format(thread, 'link'));
  await expect(host.element().board).toBeVisible();
});

test('a policy that forbids its worker is named when a hint is asked for', async ({ host }) => {
  await host.open(tagOf(thread), { policy: `script-src 'self' ${new URL(host.library).origin}` });
  await host.element().button('Hint').click();
  await expect(host.element().message).toContainText('worker-src blob:');
  await host.element().solveByPointer(thread);
  await expect(host.element().message).toContainText('Solved in');
});

test('a title and an author stay text, the rules are a tap away, and axe finds nothing', async ({
  host,
  page,
}) => {
  const [title, author] = ['<img src=x onerror=alert(1)>', '</bdi><b>Me & Co'];
  await host.open(tagOf({ ...numberlink, title, author }));
  const { tag } = host.element();
  await expect(tag.locator('.title')).toHaveText(title);
  await expect(tag.locator('.byline')).toHaveText(`by ${author}`);
  await expect(tag.locator('img, b')).toHaveCount(0);
  const violations = async () =>
    (await new AxeBuilder({ page }).include('throughline-puzzle').analyze()).violations;
  expect(await violations()).toEqual([]);
  await host.element().button('Rules').click();
  await expect(tag.getByRole('group', { name: 'Rules' })).toContainText('pair');
  await tag.getByText('Keys', { exact: true }).click();
  await expect(tag.locator('kbd').first()).toBeVisible();
  expect(await violations()).toEqual([]);
});
