import { expect, test } from 'vitest';
import { generate } from '../engine/making/generate.ts';
import { engineFor } from '../frontends/library/engines.ts';
import { PRESENTATIONS } from '../frontends/library/presentations.ts';
import { presentation as slitherlink } from '../genres/slitherlink/presentation.ts';
import { changedTiles } from './appearance.ts';
import { CROSS, LINE, UNKNOWN } from './marks.ts';
import { Random } from './random.ts';
import { TileGrid } from './tiles.ts';

const EVERY_AID = { liveErrors: true, autoCrosses: true, strands: true, shading: true };

const ON_SQUARES = PRESENTATIONS.flatMap((presentation) =>
  [{}, EVERY_AID].map((aids) => ({ presentation, aids, tiling: undefined })),
);
// A dodecagon reaches over several tiles, and a triangle's dots have six edges.
const ON_TILINGS = (['great-dodecagons', 'triangles'] as const).map((tiling) => ({
  presentation: slitherlink,
  aids: EVERY_AID,
  tiling,
}));

test.each([...ON_SQUARES, ...ON_TILINGS])(
  '$presentation.genre.title: a tile that is not said to have changed has the same shapes, with $aids and tiling $tiling',
  ({ presentation, aids, tiling }) => {
    const { name } = presentation.genre;
    const random = new Random(`tiles ${name}`);
    const { board, solution } = generate(
      engineFor(name),
      { width: 9, height: 8, level: 'medium', tiling },
      'tiles',
    );
    const grid = new TileGrid(board, 3);
    const draw = (marks: Uint8Array) => {
      const appearance = presentation.appearance(board, marks, aids);
      return {
        marks,
        appearance,
        tiles: grid.tiles.map((tile) => JSON.stringify(appearance.shapesIn(tile))),
      };
    };
    let before = draw(solution);
    let redrawn = 0;
    const moves = tiling ? 300 : 1500;
    for (let move = 0; move < moves; move++) {
      // The marks stay near the solution, so that paths are long and a change is felt far away.
      const edge = random.below(solution.length);
      const mark = random.chance(0.9)
        ? solution[edge] || random.pick([UNKNOWN, CROSS])
        : random.pick([UNKNOWN, LINE, CROSS]);
      const after = draw(before.marks.with(edge, mark));
      const changed = changedTiles(grid, before.appearance, after.appearance);
      const missed = after.tiles.filter(
        (shapes, tile) => !changed.has(tile) && shapes !== before.tiles[tile],
      );
      expect(missed, `move ${move}`).toEqual([]);
      redrawn += changed.size;
      before = after;
    }
    expect(redrawn / moves).toBeLessThan(grid.tiles.length / (tiling ? 3 : 4));
  },
);
