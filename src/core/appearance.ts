import type { Board } from './board.ts';
import { differences } from './marks.ts';
import type { Layers, Shape } from './shapes.ts';
import { wholeTile, type Tile, type TileGrid } from './tiles.ts';

/**
 * How a board looks with some marks on it. Shapes are made a tile at a time, and depend only on the values in
 * `byEdge` and `byCell` that touch the tile. So a screen redraws just the tiles in which those have changed.
 */
export interface Appearance {
  /** The dots or the grid, which no mark changes. */
  readonly ground: readonly Shape[];
  /** The marks, and then whatever a distant mark can change, such as the colour of a path. */
  readonly byEdge: readonly ArrayLike<number>[];
  readonly byCell: readonly ArrayLike<number>[];
  readonly shapesIn: (tile: Tile) => Omit<Layers, 'ground'>;
}

export function allShapes(board: Board, { ground, shapesIn }: Appearance): Layers {
  return { ground, ...shapesIn(wholeTile(board)) };
}

/** Both appearances must be of one board, with the same aids. */
export function changedTiles(grid: TileGrid, before: Appearance, after: Appearance): Set<number> {
  const changed = (kind: 'byEdge' | 'byCell'): number[] =>
    after[kind].flatMap((values, index) => differences(before[kind][index], values));
  return grid.tilesNear(changed('byEdge'), changed('byCell'));
}
