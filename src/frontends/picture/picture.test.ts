import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { lettering } from '../../../scripts/pictures/fonts.ts';
import { essence } from '../../../scripts/pictures/picture.ts';
import { randomSample } from '../../../scripts/pictures/samples.ts';
import { FAMILIES, plainPicture } from '../../../test/support/pictures.ts';
import { Random } from '../../core/random.ts';
import { generate } from '../library/generate.ts';
import { parse } from '../library/parse.ts';
import { solve } from '../library/solve.ts';
import { numbersForColours } from './colour-pairs.ts';
import { decode } from './decode-node.ts';
import { pointAt } from './grid.ts';
import { readWith } from './input.ts';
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

test.each([
  ['bare', 12, 10],
  ['played', 6, 4],
  ['framed', 6, 5],
  ['dark edge', 6, 5],
  ['pointer', 6, 0],
  ['sparse', 6, 3],
  ['cut', 6, 0],
])(
  'a %s picture in a random style is never taken for another puzzle',
  async (kind, count, least) => {
    let exact = 0;
    for (let index = 0; index < count; index++) {
      const { puzzle, bytes } = await randomSample(`test ${kind} ${index}`, FAMILIES, 8, kind);
      const read = await readPicture(bytes).catch((error) => error);
      if (read.code === 'invalid-puzzle' || read.doubtful.length > 0) continue;
      expect(essence(read.puzzle), `picture ${index}`).toBe(essence(puzzle));
      exact++;
    }
    expect(exact).toBeGreaterThanOrEqual(least);
  },
);

const FOLDER = 'test/fixtures/pictures';
const ANSWERS = readFileSync(`${FOLDER}/answers.jsonl`, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(ANSWERS)('$file', ({ file, puzzle }) =>
  expectRead(readFileSync(`${FOLDER}/${file}`), puzzle),
);

test('a won screen that has no grid gets advice that fits', async () => {
  const { message } = await readPicture(readFileSync(`${FOLDER}/won-6.png`)).catch(
    (error) => error,
  );
  expect(message).toMatch(/grid.*once the puzzle is solved/);
  expect(message).not.toMatch(/angle/);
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
  ['a frame close to the dots', LOOP, { surround: { gap: 0.2, width: 0.06 } }],
  ['a frame a whole cell from the dots', LOOP, { surround: { gap: 0.97, width: 0.06 } }],
  ['a dark edge', LOOP, { darkEdge: { side: 2, gap: 0.15, width: 0.1 } }],
  ['a tilted scan', LOOP, { tilt: -2 }],
  ['small cells in a poor JPEG', LOOP, { pitch: 25, jpegQuality: 50, surroundings: 'phone' }],
])('%s', (_, puzzle, style) => expectRead(plainPicture(puzzle, style), puzzle));

test.each([THREAD, PAIRS, LOOP])('a solved $genre is read without its lines', (puzzle) =>
  expectRead(plainPicture(puzzle, {}, solve(puzzle).paths), puzzle),
);

const SPARSE = {
  genre: 'numberlink',
  width: 5,
  height: 5,
  grid: ['1 . . . .', '. . . 2 .', '. . . . .', '. 1 . . .', '. . . 2 .'],
};

test.each([0, 0.4])(
  'a sparse Numberlink whose lines stop %s of a cell from its numbers',
  (lineGap) => {
    const columns = [
      [
        [0, 0],
        [0, 1],
        [1, 1],
        [2, 1],
        [3, 1],
      ],
      [
        [1, 3],
        [2, 3],
        [3, 3],
        [4, 3],
      ],
    ];
    return expectRead(
      plainPicture(SPARSE, { clues: 'plain', textHeight: 0.45, lineGap }, columns),
      SPARSE,
    );
  },
);

const PAIR_PATHS = ['M0 0h1v3', 'M3 1v3'];

/** SPARSE as a solver's window may show it: each path has its own colour, and runs up to the middle of its numbers. */
function solverPicture({ isTinted = false, isInkColoured = false, width = 0.05 }) {
  const colours = ['#e6194b', '#3cb44b'];
  const lines = PAIR_PATHS.map(
    (path, pair) =>
      `<g transform="translate(.5 .5)" fill="none" stroke="${colours[pair]}" stroke-linecap="square">` +
      `<path d="${path}" stroke-width="${Number(isTinted)}" opacity=".25"/><path d="${path}" stroke-width="${width}"/></g>`,
  );
  const rules = [0, 1, 2, 3, 4, 5].map((at) => `M${at} 0v5M0 ${at}h5`).join('');
  const numbers = cellsOf(SPARSE).map((clue, cell) => {
    const centre = [(cell % 5) + 0.5, Math.floor(cell / 5) + 0.5];
    const ink = isInkColoured ? colours[clue - 1] : '#000';
    return clue === '.' ? '' : lettering(FAMILIES[0][2], clue, centre, 0.42, ink).svg;
  });
  const svg = `<svg width="360" height="360" viewBox="-.5 -.5 6 6">${lines.join('')}<path d="${rules}" stroke="#555" stroke-width=".02"/>${numbers.join('')}</svg>`;
  return sharp(Buffer.from(svg)).flatten({ background: '#fff' }).png().toBuffer();
}

test('cells that no path has tinted are not holes', () =>
  expectRead(solverPicture({ isTinted: true }), SPARSE));

test('numbers in the colour of their thin lines', () =>
  expectRead(solverPicture({ isInkColoured: true }), SPARSE));

test('numbers that wide lines hide get advice about the lines', () =>
  expect(solverPicture({ isInkColoured: true, width: 0.2 }).then(readPicture)).rejects.toThrow(
    /lines.*clear/,
  ));

test.each(['webp', 'avif', 'gif'])('a file in %s', async (format) =>
  expectRead(
    sharp(await plainPicture(LOOP))
      .toFormat(format)
      .toBuffer(),
    LOOP,
  ),
);

test('a very large picture is shrunk as it is decoded, the right way up', async () => {
  const bytes = await sharp({
    create: { width: 6000, height: 4000, channels: 3, background: '#fff' },
  })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const { width, height } = await decode(bytes);
  expect(width * height).toBeLessThan(4096 ** 2);
  expect(height / width).toBeCloseTo(1.5);
});

function cellsOf({ grid }) {
  return grid.join(' ').split(' ');
}

const THREE_STOPS = {
  genre: 'thread',
  width: 4,
  height: 3,
  grid: ['1 . . .', '. . . 2', '. . . 3'],
};

test.each([
  ['a Thread’s 2', THREAD, '2', {}],
  [
    'a Thread’s last number',
    THREAD,
    String(Math.max(...cellsOf(THREAD).map(Number).filter(Boolean))),
    {},
  ],
  ['the second of three discs, which leaves two of one colour', THREE_STOPS, '2', {}],
  ['a count', LOOP, '2', { textHeight: 0.35 }],
  ['a spot of colour', PAIRS, '1', { clues: 'colour only' }],
])('a pointer over %s puts that cell alone in doubt', async (_, puzzle, clue, style) => {
  const pointer = { cell: cellsOf(puzzle).indexOf(clue), height: 0.65 };
  const read = await readPicture(await plainPicture(puzzle, { ...style, pitch: 60, pointer }));
  expect(read.puzzle.genre).toBe(puzzle.genre);
  expect(read.doubtful).toEqual([withCell(puzzle, clue, '.').position]);
});

/** Each part is a function from a point to SVG, with the column and the row of the board where it goes. */
async function withParts(bytes, parts) {
  const { grid, pixels } = await readWith(decode, bytes, undefined);
  const drawn = parts.map(([draw, column, row]) => draw(pointAt(grid, column, row)));
  const svg = `<svg width="${pixels.width}" height="${pixels.height}">${drawn.join('')}</svg>`;
  return sharp(bytes)
    .composite([{ input: Buffer.from(svg) }])
    .toBuffer();
}

/** Each text is centred on a column and a row of the board in the picture. */
function withWriting(bytes, texts) {
  const write =
    (text) =>
    ({ x, y }) =>
      lettering(FAMILIES[0][2], text, [x, y], 22, '#141414').svg;
  return withParts(
    bytes,
    texts.map(([text, ...place]) => [write(text), ...place]),
  );
}

/** Covers all that lies below a place on the board and to its right. */
function withCover(bytes, colour, column, row) {
  const draw = ({ x, y }) => `<path d="M${x} ${y}h2000v2000h-2000z" fill="${colour}"/>`;
  return withParts(bytes, [[draw, column, row]]);
}

test('a frame that is open on one side puts the size of a sound puzzle in doubt', async () => {
  const surround = { gap: 0.2, width: 0.04 };
  const bytes = await plainPicture(LOOP, {
    surround,
    cut: { side: 3, depth: -0.15, isCovered: false },
  });
  expect((await readWith(decode, bytes, undefined)).doubt).toBe('size');
});

test('a banner close to one row of dots puts the size of a sound puzzle in doubt', async () => {
  const bytes = await plainPicture(LOOP, {
    page: [255, 255, 255],
    surround: { gap: 1.4, width: 0.03 },
  });
  const picture = await withCover(bytes, '#333', -9, LOOP.height + 0.2);
  expect((await readWith(decode, picture, undefined)).doubt).toBe('size');
});

test('a menu over a corner of a puzzle with several solutions does not pass for holes', async () => {
  const puzzle = {
    ...SPARSE,
    grid: ['1 . . . .', '. . . 2 .', '. . . . .', '. 1 . . .', '. . 2 . .'],
  };
  const bytes = await plainPicture(puzzle, {
    clues: 'plain',
    frame: 'thin',
    page: [255, 255, 255],
  });
  const { doubtful } = await readPicture(await withCover(bytes, '#f4f4f4', 3.7, 3.7));
  expect(doubtful).toContainEqual([3, 4]);
});

test.each([1, 2])('a digit %i cells outside the dots puts the size in doubt', async (distance) => {
  const bytes = await plainPicture(LOOP, {
    page: [255, 255, 255],
    surround: { gap: 3.4, width: 0.03 },
  });
  const picture = await withWriting(bytes, [['2', LOOP.width - 0.5 + distance, 2.5]]);
  const read = await readWith(decode, picture, undefined);
  expect([read.doubt, read.doubtful]).toEqual(['size', [3 * LOOP.width - 1]]);
});

test.each([
  ['dots that run out of the picture', LOOP, { side: 3, depth: 0.9, isCovered: false }],
  [
    'lines that run just out of the picture',
    { ...SPARSE, height: 6, grid: [...SPARSE.grid, '3 . . . 3'] },
    { side: 3, depth: 0.86, isCovered: false },
  ],
  ['dots under a banner', LOOP, { side: 3, depth: 0.9, isCovered: true }],
  [
    'lines under a banner',
    { ...SPARSE, height: 6, grid: [...SPARSE.grid, '3 . . . 3'] },
    { side: 3, depth: 0.6, isCovered: true },
  ],
])('%s put the size in doubt', async (_, puzzle, cut) => {
  const bytes = await plainPicture(puzzle, { cut, clues: 'plain' });
  expect((await readWith(decode, bytes, undefined)).doubt).toBe('size');
});

test('a caption just above the board is no part of it', async () => {
  const bytes = await plainPicture(PAIRS, { pitch: 90, page: [255, 255, 255] });
  await expectRead(withWriting(bytes, [['fill '.repeat(19), 3.5, -0.27]]), PAIRS);
});

test('numbers that label the columns are no clues', async () => {
  const bytes = await plainPicture(LOOP, {
    page: [255, 255, 255],
    surround: { gap: 1.4, width: 0.03 },
  });
  const labels = [0, 1, 2, 3, 4, 5].map((column) => [String(column), column + 0.5, -0.5]);
  await expectRead(withWriting(bytes, labels), LOOP);
});

test('a row of letters where the next dots would be puts the size in doubt', async () => {
  const puzzle = {
    genre: 'slitherlink',
    width: 4,
    height: 4,
    grid: ['3 . . .', '. 2 . .', '. . . 1', '. 2 . .'],
  };
  const bytes = await plainPicture(puzzle, {
    page: [255, 255, 255],
    pitch: 70,
    surround: { gap: 2.5, width: 0.03 },
  });
  const letters = [0, 0.7, 1, 1.3, 2, 2.3, 3, 3.7, 4].map((column) => ['I', column, 5]);
  const { board, doubt } = await readWith(decode, await withWriting(bytes, letters), undefined);
  expect([board.height, doubt]).toEqual([5, 'size']);
});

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

test('pixels, dark or light ink on a transparent ground, and a JPEG that says it is on its side', async () => {
  const bytes = await plainPicture(LOOP, { page: [255, 255, 255] });
  const { data, info } = await sharp(bytes)
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const inkOnly = data.map((_, at) => (at % 4 === 3 ? 255 - data[at - 1] : 0));
  const lightInk = inkOnly.map((value, at) => (at % 4 === 3 ? value : 250));
  for (const each of [data, inkOnly, lightInk])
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
  ['no solution', 'doubted', ['3 3 . .', '3 3 . .', '. . 0 3', '. 2 3 0']],
  ['several solutions', 'trusted', ['3 . . .', '. 2 . .', '. . . 1', '. 2 . .']],
])('a clear board with %s is read as it is, and %s', async (_, outcome, grid) => {
  const read = await readPicture(
    await plainPicture(
      { genre: 'slitherlink', width: 4, height: 4, grid },
      { surroundings: 'cropped' },
    ),
  );
  expect(read.puzzle.grid).toEqual(grid);
  expect(read.doubtful.length > 0 ? 'doubted' : 'trusted').toBe(outcome);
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
  ['text', () => Buffer.from('3 3\n. .'), /not a PNG, JPEG, WebP, AVIF or GIF/],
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
