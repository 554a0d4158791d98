import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { faultInLayout } from '../layout-faults.ts';
import { tiledMeshOf } from '../tiled-mesh.ts';
import { cellImagesOf } from '../turns.ts';
import { layoutOfTiling } from './boards.ts';
import { TILING_NAMES, type TilingName } from './names.ts';

const SIZES = [
  [4, 4],
  [5, 5],
  [6, 6],
  [7, 7],
  [8, 8],
  [10, 10],
  [6, 9],
  [12, 7],
  [4, 20],
  [17, 17],
].map(([width, height]) => ({ width, height }));

describe.each(TILING_NAMES)('boards of %s', (tiling) => {
  test('are sound and symmetric, with about the cells and the proportions asked for', () => {
    for (const size of SIZES) {
      const layout = layoutOfTiling(tiling, size);
      const mesh = tiledMeshOf(layout);
      const [, , mirror, halfTurn] = cellImagesOf(mesh);
      expect(faultInLayout(layout)).toBeUndefined();
      expect(mirror ?? halfTurn).toBeDefined();
      expect(Math.abs(mesh.count / (size.width * size.height) - 1)).toBeLessThanOrEqual(1 / 3);
      expect(
        Math.abs(Math.log2(mesh.width / mesh.height / (size.width / size.height))),
      ).toBeLessThan(0.7);
    }
  });
});

// Links and saves name a board by its tiling and size. A new tiling adds a line, and no line may ever change.
test('the boards that links name stay as they are', () => {
  const hashOf = (tiling: TilingName) =>
    createHash('sha256')
      .update(
        JSON.stringify(
          SIZES.map((size) => layoutOfTiling(tiling, size)).map(({ dots, cells }) => [dots, cells]),
        ),
      )
      .digest('hex')
      .slice(0, 12);
  expect(Object.fromEntries(TILING_NAMES.map((tiling) => [tiling, hashOf(tiling)])))
    .toMatchInlineSnapshot(`
    {
      "cairo": "1bbcf6958f01",
      "compass-dodecagons": "6633880665a9",
      "dodecagons": "aba5fb1e8d55",
      "florets": "2a0181232bb9",
      "great-dodecagons": "cc20afc78aa4",
      "great-great-dodecagons": "77533e7bcef8",
      "great-hexagons": "e529b2d0519b",
      "hexagons": "e5c3cda57409",
      "kagome": "07d61f06ce6a",
      "kites": "29339b7e1b89",
      "octagons": "4273f48ba766",
      "penrose": "a833d0d8acb3",
      "snub-squares": "02656d9a0748",
      "triangles": "1ecd3baf1466",
    }
  `);
});
