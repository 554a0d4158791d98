import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { lettering } from '../../scripts/pictures/fonts.ts';
import { essence, randomSample } from '../../scripts/pictures/samples.ts';
import { FAMILIES, plainPicture } from '../../test/support/pictures.ts';
import { Random } from '../core/random.ts';
import { generate } from '../library/generate.ts';
import { parse } from '../library/parse.ts';
import { solve } from '../library/solve.ts';
import { numbersForColours } from './colour-pairs.ts';
import { readPicture } from './node.ts';

const THREAD = generate('thread', { width: 7, level: 'easy', shape: 'rooms', seed: 'picture' });
const PAIRS = generate('numberlink', { width: 7, level: 'easy', shape: 'cross', seed: 'picture' });
const LOOP = generate('slitherlink', { width: 6, height: 5, level: 'easy', seed: 'picture' });

async function expectRead(picture, puzzle) {
  const read = await readPicture(await picture);
  expect(read.doubtful).toEqual([]);
  expect(essence(read.puzzle)).toBe(essence(puzzle));
}

function withCell(puzzle, from, to) {
  const rows = puzzle.grid.map((row) => row.split(' '));
  const row = rows.findIndex((cells) => cells.includes(from));
  const position = [row, rows[row].indexOf(from)];
  return {
    position,
    puzzle: { ...puzzle, grid: puzzle.grid.with(row, rows[row].with(position[1], to).join(' ')) },
  };
}

test('a puzzle in a random style is read back, doubted or refused, and never taken for another', async () => {
  const count = 24;
  let exact = 0;
  for (let index = 0; index < count; index++) {
    const { puzzle, bytes } = await randomSample(`test ${index}`, FAMILIES, 8, index % 4 === 3);
    const read = await readPicture(bytes).catch((error) => error);
    if (read.code === 'invalid-puzzle' || read.doubtful.length > 0) continue;
    expect(essence(read.puzzle), `picture ${index}`).toBe(essence(puzzle));
    exact++;
  }
  expect(exact).toBeGreaterThanOrEqual(count * 0.8);
});

test('Loopy’s own picture', () =>
  expectRead(
    readFileSync('test/fixtures/pictures/loopy.png'),
    parse('7x6t0:a33d2b1b232d3c3c23a3a212a1a1a3'),
  ));

test.each([
  ['walls', THREAD, {}],
  ['holes that are left out', PAIRS, { holes: 'absent', clues: 'colour only' }],
  ['letters', PAIRS, { clues: 'plain', usesLetters: true, textHeight: 0.5 }],
  ['a tilted scan', LOOP, { tilt: -2 }],
  ['small cells in a poor JPEG', LOOP, { pitch: 25, jpegQuality: 50, surroundings: 'phone' }],
])('%s', (_, puzzle, style) => expectRead(plainPicture(puzzle, style), puzzle));

test.each([THREAD, PAIRS, LOOP])('a solved $genre is read without its lines', (puzzle) =>
  expectRead(plainPicture(puzzle, {}, solve(puzzle).paths), puzzle),
);

test('a page of text beside the board', async () => {
  const sentence =
    'Each number says how many of the 4 sides of its cell the loop takes, from 0 to 3.';
  const lines = Array.from(
    { length: 40 },
    (_, row) =>
      lettering(
        FAMILIES[0][2],
        (sentence + sentence).slice(row, row + 80),
        [260, 10 + row * 15],
        9,
        '#000',
      ).svg,
  );
  const text = Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="520" height="610">${lines.join('')}</svg>`,
  );
  const parts = [
    await plainPicture(LOOP, { pitch: 26 }),
    await sharp(text).flatten({ background: '#fff' }).png().toBuffer(),
  ];
  await expectRead(
    sharp(parts, { join: { across: 2, background: '#fff' } })
      .png()
      .toBuffer(),
    LOOP,
  );
});

test('pixels, a transparent ground, and a JPEG that says it is on its side', async () => {
  const bytes = await plainPicture(LOOP, { page: [255, 255, 255] });
  const { data, info } = await sharp(bytes)
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const inkOnly = data.map((_, at) => (at % 4 === 3 ? 255 - data[at - 1] : 0));
  for (const each of [data, inkOnly])
    await expectRead({ data: each, width: info.width, height: info.height }, LOOP);
  await expectRead(
    sharp(bytes).rotate(270).withMetadata({ orientation: 6 }).jpeg().toBuffer(),
    LOOP,
  );
});

test('a number that is missing is not made up', async () => {
  const { puzzle } = withCell(THREAD, '2', '.');
  const read = await readPicture(await plainPicture(puzzle));
  expect(read.puzzle.grid).toEqual(puzzle.grid);
  expect(read.doubtful).toContainEqual(withCell(THREAD, '3', '.').position);
});

test('an end with no partner is doubtful', async () => {
  const { puzzle } = withCell(PAIRS, '1', '.');
  const read = await readPicture(await plainPicture(puzzle, { clues: 'colour only' }));
  expect(read.doubtful).toEqual([withCell(puzzle, '1', '.').position]);
});

test.each([
  ['no solution', ['3 3 . .', '3 3 . .', '. . 0 3', '. 2 3 0']],
  ['several', ['3 . . .', '. 2 . .', '. . . 1', '. 2 . .']],
])('a board with %s is read as it is, and doubted', async (_, grid) => {
  const read = await readPicture(
    await plainPicture({ genre: 'slitherlink', width: 4, height: 4, grid }),
  );
  expect(read.puzzle.grid).toEqual(grid);
  expect(read.doubtful).not.toEqual([]);
});

test('pairs get the numbers of the nearest colours', () => {
  const colours = {
    2: [0, 0, 255],
    7: [255, 0, 200],
    1: [255, 0, 0],
    6: [0, 255, 255],
    3: [0, 140, 0],
    4: [255, 140, 0],
    8: [235, 225, 0],
  };
  expect(numbersForColours(Object.values(colours))).toEqual(Object.keys(colours).map(Number));
});

async function changed(puzzle, change) {
  const image = sharp(await plainPicture(puzzle));
  return change(image, await image.metadata())
    .png()
    .toBuffer();
}

/** The far side of the board is narrower than the near one. */
async function photographed(puzzle) {
  const { data, info } = await sharp(await plainPicture(puzzle, { pitch: 70 }))
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height } = info;
  const seen = data.map((_, at) => {
    const [x, y] = [((at >> 2) % width) / width - 0.5, Math.floor((at >> 2) / width) / height];
    const depth = 1 + 0.5 * y;
    const [column, row] = [
      Math.round(((x * 1.5) / depth + 0.5) * width),
      Math.round(((y * 1.5) / depth) * height),
    ];
    return column < 0 || column >= width || row >= height
      ? 235
      : data[(row * width + column) * 4 + (at % 4)];
  });
  return { data: seen, width, height };
}

function noise(side) {
  const random = new Random('noise');
  return {
    data: new Uint8Array(side * side * 4).map(() => random.below(256)),
    width: side,
    height: side,
  };
}

async function claimingSize(width, height) {
  const bytes = await plainPicture(LOOP);
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

test.each([
  ['noise', () => noise(300), /no board was found/],
  ['one pixel', () => noise(1), /no board was found/],
  [
    'an empty grid',
    () => plainPicture({ ...THREAD, grid: THREAD.grid.map((row) => row.replaceAll(/\d+/g, '.')) }),
    /grid of 7×7, but no clues/,
  ],
  ['a photograph', () => photographed(THREAD), /at an angle/],
  [
    'part of a board',
    () =>
      changed(THREAD, (image, { width, height }) =>
        image.extract({ left: 0, top: 0, width, height: Math.round(height * 0.56) }),
      ),
    /runs off the edge/,
  ],
  [
    'two boards',
    async () =>
      sharp([await plainPicture(LOOP), await plainPicture(THREAD)], {
        join: { across: 2, background: '#fff' },
      })
        .png()
        .toBuffer(),
    /more than one board/,
  ],
  ['half a PNG', async () => (await plainPicture(LOOP)).subarray(0, 3000), /damaged/],
  [
    'half a JPEG',
    async () => (await plainPicture(LOOP, { jpegQuality: 90 })).subarray(0, 3000),
    /damaged/,
  ],
  ['too many pixels', () => claimingSize(30_000, 30_000), /30000×30000.*limit/],
  ['text', () => Buffer.from('3 3\n. .'), /not a PNG or JPEG/],
  ['a file’s name', () => 'board.png', /must be the bytes/],
  ['three channels', () => ({ data: new Uint8Array(12), width: 2, height: 2 }), /four bytes/],
])('%s is refused', async (_, picture, cause) => {
  await expect(readPicture(await picture())).rejects.toThrow(cause);
});

test('a genre that is given is the only one tried', async () => {
  const picture = await plainPicture(THREAD);
  expect((await readPicture(picture, { genre: 'thread' })).doubtful).toEqual([]);
  await expect(readPicture(picture, { genre: 'numberlink' })).rejects.toThrow(
    /no clues for Numberlink/,
  );
  await expect(readPicture(picture, { genre: 'sudoku' })).rejects.toThrow(/"sudoku" is not/);
});
