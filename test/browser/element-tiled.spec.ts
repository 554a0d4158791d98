// Tiled puzzles in the element.
import { format, generate, solve } from '../../dist/index.js';
import type { ThroughlinePuzzleElement } from '../../src/frontends/element/types.ts';
import { BLANK } from './element-puzzles.ts';
import { expect, tagOf, test } from './host.ts';

const hexagons = generate('slitherlink', {
  tiling: 'hexagons',
  width: 4,
  height: 4,
  level: 'easy',
  seed: 'a',
});
const [loop] = solve(hexagons).paths ?? [];
const firstEdge = loop.slice(0, 2).toSorted((one, other) => one - other);

function tagToMake(more: string) {
  return `<throughline-puzzle genre="slitherlink" size="4" level="easy" seed="a" ${more}></throughline-puzzle>`;
}

test('it makes the tiled puzzle that the library does, and tells of moves by index', async ({
  host,
}) => {
  await host.open(tagToMake('tiling="Hexagons"'));
  await host.element().dragOnTiles(hexagons, loop);
  await expect(host.element().message).toContainText('Solved in');
  const { lines } = await host.element().drawing();
  expect(lines).toHaveLength(loop.length - 1);
  expect(lines.map((edge) => edge.toSorted((one, other) => one - other))).toContainEqual(firstEdge);
  expect(await host.events()).toMatchObject([
    { type: 'change', detail: { drawing: { lines } } },
    { type: 'solved' },
  ]);
});

test('it reads a tiled puzzle as JSON, a link and a Loopy ID, and gives hints on each', async ({
  host,
}) => {
  const texts = [
    format(hexagons, 'json'),
    format(hexagons, 'link'),
    '4x3t1:0_b1a22b2a2b1a101a212121',
  ];
  await host.open(texts.map((text) => tagOf(text)).join(''));
  const clues = hexagons.clues.filter((clue) => clue !== null).length;
  for (const [index, count] of [clues, clues, 15].entries()) {
    const element = host.element(index);
    await expect(element.board.locator('.clue'), texts[index]).toHaveCount(count);
    await element.button('Hint').click();
    await expect(element.tag.locator('.message.hint')).toBeVisible();
  }
});

test('a drawing by index is checked at once, and saved apart from the same seed’s squares', async ({
  host,
}) => {
  const open = (tiling: string) => host.open(tagToMake(`tiling="${tiling}" storage-key="a"`));
  const { tag, board } = host.element();
  const setDrawing = (drawing: object) =>
    tag.evaluate(
      (element: ThroughlinePuzzleElement<number>, each) =>
        Object.assign(element, { drawing: each }).drawing,
      drawing,
    );
  await open('hexagons');
  await expect(setDrawing({ lines: [[0, 0, 0, 1]] })).rejects.toThrow('indices of dots');
  await expect(setDrawing([[0, 999]])).rejects.toThrow('outside the board');
  const drawn = await setDrawing([firstEdge]);
  expect(drawn.lines).toHaveLength(1);
  await expect(board.locator('.line')).toHaveCount(1);

  await open('squares');
  await expect(board).toBeVisible();
  expect(await host.element().drawing()).toEqual(BLANK);
  await open('hexagons');
  expect(await host.element().drawing()).toEqual(drawn);
});
