import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { drawConnectors } from '../../../scripts/pictures/connectors.ts';
import { essence } from '../../../scripts/pictures/picture.ts';
import { Random } from '../../core/random.ts';
import { format } from '../library/format.ts';
import { generate } from '../library/generate.ts';
import { solve } from '../library/solve.ts';
import { readPicture } from './node.ts';

function puzzleWith(options, genre = 'numberlink') {
  return generate(genre, { width: 7, level: 'easy', seed: 'picture', ...options });
}

function ownPicture(puzzle, drawing) {
  return sharp(Buffer.from(format(puzzle, 'svg', { drawing })), { density: 100 })
    .jpeg()
    .toBuffer();
}

describe.each([
  ['bare', () => []],
  ['solved', (puzzle) => solve(puzzle).paths],
])('%s', (state, pathsOf) => {
  test.each([
    ['bridges', 'numberlink', { bridges: 2 }],
    ['warps', 'numberlink', { warps: 1 }],
    ['warps', 'numberlink', { warps: 2, shape: 'courtyard' }],
    ['bridges and warps', 'numberlink', { bridges: 1, warps: 2 }],
    ['hexagons or other tiles', 'numberlink', { tiling: 'hexagons' }],
    ['hexagons or other tiles', 'thread', { tiling: 'hexagons' }],
    ['hexagons or other tiles', 'slitherlink', { tiling: 'octagons' }],
  ])('our own drawing is refused for its %s: %s %j', async (cause, genre, options) => {
    const puzzle = puzzleWith(options, genre);
    await expect(ownPicture(puzzle, pathsOf(puzzle)).then(readPicture)).rejects.toThrow(
      `seems to have ${cause},`,
    );
  });

  test.each(['bridges', 'warps'])('a phone game’s %s are refused', async (cause) => {
    const puzzle = puzzleWith({ [cause]: 2 });
    const random = new Random(`${state} ${cause}`);
    for (let count = 0; count < 2; count++)
      await expect(
        drawConnectors(puzzle, random, pathsOf(puzzle)).then(readPicture),
      ).rejects.toThrow(`seems to have ${cause},`);
  });

  test.each(['courtyard', 'rooms'])('a plain board is still read: %s', async (shape) => {
    const puzzle = puzzleWith({ shape });
    const paths = pathsOf(puzzle);
    for (const bytes of await Promise.all([
      ownPicture(puzzle, paths),
      drawConnectors(puzzle, new Random(state), paths),
    ]))
      expect(essence((await readPicture(bytes)).puzzle)).toBe(essence(puzzle));
  });
});

test('a board with no border, where every row and column is a warp, is refused', async () => {
  const warps = [0, 1, 2, 3, 4].flatMap((line) => [
    [line, 0, line, 4],
    [0, line, 4, line],
  ]);
  const grid = ['1 . . 2 .', '. . 3 . .', '2 . . . 4', '. 4 . . .', '. . 3 . 1'];
  const puzzle = { genre: 'numberlink', width: 5, height: 5, grid, warps };
  const random = new Random('no border');
  for (let count = 0; count < 3; count++)
    await expect(drawConnectors(puzzle, random).then(readPicture)).rejects.toThrow(/have.* warps,/);
});
