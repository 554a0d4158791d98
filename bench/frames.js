// Times the page's work for each frame of a stroke on a 40×40 board, with the processor slowed four times.
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { findBrowser, QUIET_FLAGS } from '../scripts/browser.js';

/** For the median frame, in milliseconds. */
const TARGETS = { plain: 10, allAids: 16 };
const ALL_AIDS = { strands: true, shading: true, autoCrosses: true };

/** Runs in the page. An event's cost is its handlers, and then the style, layout and paint of the frame that follows. */
const STOPWATCH = `
  window.costs = { pointermove: [], pointerup: [] };
  for (const type in costs) {
    let start = 0;
    addEventListener(type, () => (start = performance.now()), true);
    addEventListener(type, (event) => {
      if (type === 'pointermove' && !event.buttons) return;
      const handling = performance.now() - start;
      requestAnimationFrame(() => {
        const frame = performance.now();
        scheduler.postTask(() => costs[type].push(handling + performance.now() - frame), { priority: 'user-blocking' });
      });
    });
  }`;

/**
 * A nearly finished puzzle, which is the most that there can be to draw.
 * @param {import('../src/index.ts').Genre} genre
 * @param {number} side
 * @returns {Promise<string>} The fragment of its link.
 */
async function nearlySolved(genre, side) {
  /** @type {typeof import('../src/index.ts')} */
  const { format, generate, solve } = await import(
    new URL('../dist/index.js', import.meta.url).href
  );
  const sides = Array.from({ length: side }, (_, index) => index);
  // Only Slitherlinks are made this large. The others wind along the rows.
  const winding = sides.map((row) =>
    (row % 2 ? sides.toReversed() : sides).map((column) => /** @type {const} */ ([row, column])),
  );
  const numberAt = (/** @type {number} */ row, /** @type {number} */ column) =>
    genre === 'numberlink'
      ? column % (side - 1) === 0
        ? row + 1
        : '.'
      : column === (row === side - 1 ? 0 : row % 2 ? side - 1 : 0)
        ? row + 1
        : '.';
  const grid = sides.map((row) => sides.map((column) => numberAt(row, column)).join(' '));
  const puzzle =
    genre === 'slitherlink'
      ? generate(genre, { width: side, level: 'easy', seed: 'frames' })
      : { genre, width: side, height: side, grid };
  const paths =
    genre === 'slitherlink'
      ? (solve(puzzle).paths ?? [])
      : genre === 'thread'
        ? [winding.flat()]
        : winding;
  const crosses =
    genre === 'slitherlink'
      ? sides.flatMap((row) =>
          sides.map((column) => /** @type {const} */ ([row, column, row + 1, column])),
        )
      : [];
  const lines = paths
    .flatMap((path) =>
      path.slice(1).map((to, step) => /** @type {const} */ ([...path[step], ...to])),
    )
    .slice(0, -2 * side);
  const drawn = new Set(
    paths.flatMap((path) =>
      path.slice(1).flatMap((to, step) => [String([path[step], to]), String([to, path[step]])]),
    ),
  );
  return new URL(
    format(puzzle, 'link', {
      drawing: { lines, crosses: crosses.filter((edge) => !drawn.has(String(edge))) },
    }),
  ).hash;
}

/** @param {number[]} times @param {number} share @returns {number} */
function percentile(times, share) {
  return times.toSorted((first, second) => first - second)[Math.floor((times.length - 1) * share)];
}

/**
 * @param {import('@playwright/test').Page} page
 * @param {number} moves How many strokes the history is to have.
 */
async function lengthenHistory(page, moves) {
  await page.goto(`${page.url().split('#')[0]}#/`);
  await page.evaluate(`{
    const key = Object.keys(localStorage).find((each) => each.includes(':game:'));
    const save = JSON.parse(localStorage.getItem(key));
    save.game.moves = '1,1 1,3 '.repeat(${moves / 2}) + save.game.moves;
    save.game.done += ${moves};
    localStorage.setItem(key, JSON.stringify(save));
  }`);
  await page.goBack();
  await page.waitForSelector('.stage .line', { state: 'attached' });
}

/**
 * @param {import('@playwright/test').Page} page
 * @param {string} genre
 * @param {number} side
 * @param {number} rate How many times slower the processor is to be.
 * @returns {Promise<Record<string, number[]>>}
 */
async function timeStrokes(page, genre, side, rate) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
  const sheet = (await page.locator('.stage .sheet').boundingBox()) ?? {
    x: 0,
    y: 0,
    width: 0,
    height: 0,
  };
  const isDots = genre === 'slitherlink';
  const cell = sheet.width / (side + Number(isDots));
  const moveTo = (/** @type {number} */ column) =>
    page.mouse.move(
      sheet.x + (column + 0.5) * cell,
      sheet.y + (Math.floor(side * 0.85) + 0.5) * cell,
    );
  for (let stroke = 0; stroke < 12; stroke++) {
    await moveTo(1);
    await page.mouse.down();
    for (let column = 2; column < Math.min(side, 30 - stroke); column++) await moveTo(column);
    await page.mouse.up();
    await page.waitForTimeout(100);
  }
  return page.evaluate(
    '({ pointermove: costs.pointermove.splice(0), pointerup: costs.pointerup.splice(0) })',
  );
}

export async function benchFrames() {
  const server = await preview({ logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });
  /** @type {{ name: string, genre?: import('../src/index.ts').Genre, aids?: object, moves?: number, side?: number }[]} */
  const boards = [
    // The least that a frame can cost on the machine in hand.
    { name: 'Slitherlink', side: 7 },
    { name: 'Slitherlink' },
    { name: 'Slitherlink with every aid', aids: ALL_AIDS },
    { name: 'Slitherlink after 10,000 strokes', moves: 10_000 },
    { name: 'Numberlink', genre: 'numberlink' },
    { name: 'Thread', genre: 'thread' },
  ];
  for (const { name, genre = 'slitherlink', aids = {}, moves = 0, side = 40 } of boards) {
    const page = await browser.newPage({
      viewport: { width: 1280, height: 800 },
      serviceWorkers: 'block',
    });
    await page.addInitScript(
      `localStorage.setItem('throughline:settings', '${JSON.stringify({ version: 1, muted: true, ...aids })}')`,
    );
    await page.goto(`${server.resolvedUrls?.local[0]}${await nearlySolved(genre, side)}`);
    await page.waitForSelector('.stage .line', { state: 'attached', timeout: 120_000 });
    if (moves > 0) await lengthenHistory(page, moves);
    await page.evaluate(STOPWATCH);
    const unslowed = percentile((await timeStrokes(page, genre, side, 1)).pointermove, 0.5);
    const { pointermove, pointerup } = await timeStrokes(page, genre, side, 4);
    const [median, slow, release] = [
      percentile(pointermove, 0.5),
      percentile(pointermove, 0.95),
      percentile(pointerup, 0.5),
    ];
    const result =
      `${median.toFixed(1)} ms a frame, 95th percentile ${slow.toFixed(1)} ms; ` +
      `release and save ${release.toFixed(1)} ms; unslowed ${unslowed.toFixed(1)} ms a frame`;
    const target = aids === ALL_AIDS ? TARGETS.allAids : TARGETS.plain;
    const verdict = median <= target ? 'met' : 'missed';
    console.log(`| Stroke on ${side}×${side} ${name} | ${result} | ${target} ms | ${verdict} | |`);
    await page.close();
  }
  await browser.close();
  await server.close();
}
