import { tiledBoard, type Board } from '../../src/core/board.ts';
import { slitherlink } from '../../src/genres/slitherlink/rules.ts';
import type { Layout } from '../../src/grid/layout.ts';
import { layoutOfTiling } from '../../src/grid/tilings/boards.ts';
import { TILING_NAMES, type TilingName } from '../../src/grid/tilings/names.ts';

export function blankTiling(tiling: TilingName, side: number = 5): Board {
  return tiledBoard(slitherlink, layoutOfTiling(tiling, { width: side, height: side }));
}

/**
 * What no named tiling has: a bent cell, dots in the middle of a straight side, cells that share several sides,
 * cells that run anticlockwise, and a dot (the first) that is in no cell.
 *
 *     1-----------2---9
 *     |           |  /
 *     |   5-------6 /
 *     |   |       |/
 *     3---4---7---8
 */
// prettier-ignore
export const ODD_LAYOUT: Layout = {
  dots: [[-1, -1], [0, 0], [3, 0], [0, 2], [1, 2], [1, 1], [3, 1], [2, 2], [3, 2], [4, 0]],
  cells: [[1, 2, 6, 5, 4, 3], [5, 4, 7, 8, 6], [2, 9, 8, 6]],
};

/** A blank Slitherlink on each tiling, and on the odd layout, with its name. */
export function blankTilings(side?: number): [string, Board][] {
  return [
    ...TILING_NAMES.map((tiling): [string, Board] => [tiling, blankTiling(tiling, side)]),
    ['an odd layout', tiledBoard(slitherlink, ODD_LAYOUT)],
  ];
}
