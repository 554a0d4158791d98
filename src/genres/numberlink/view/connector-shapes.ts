import { allCells, walledGraph } from '../../../core/board.ts';
import type { Board } from '../../../core/genre.ts';
import {
  beyondWarp,
  cached,
  cellPoint,
  disc,
  RAIL_DISTANCE,
  tint,
  WARP_REACH,
  type Ink,
  type InkName,
  type Shape,
} from '../../../core/shapes.ts';
import type { Point } from '../../../grid/polygons.ts';
import { pathShape } from '../../shared/view/cell-shapes.ts';

/** Half the length and half the breadth of a bridge's deck, and how far its rails flare out at the ends. */
const DECK = { x: 0.33, y: RAIL_DISTANCE };
const FLARE = 0.1;

/** The side of a far cell's copy, across its warp and along it. */
const COPY = { across: 0.94, along: 0.6 };

/**
 * A bridge as a map draws it: a deck between two flared rails. It lies over the upright path and hides it, so the
 * level path is drawn again on top. `ways` are the sides by which that one leaves, as -1 and 1.
 */
export function bridgeShapes(
  board: Board,
  cell: number,
  deck: Ink | undefined,
  ink: Ink | undefined,
  ways: readonly number[],
): Shape[] {
  const centre = cellPoint(board, cell);
  const at = (x: number, y: number): Point => ({ x: centre.x + x, y: centre.y + y });
  const rails = [-1, 1].map((side): Shape => {
    const [near, far] = [side * DECK.y, side * (DECK.y + FLARE)];
    const points = [
      at(-DECK.x - FLARE, far),
      at(-DECK.x, near),
      at(DECK.x, near),
      at(DECK.x + FLARE, far),
    ];
    return { kind: 'line', points, width: 0.06, ink: 'ink', role: 'bridge' };
  });
  return [
    ...(deck
      ? [
          {
            kind: 'box',
            centre,
            width: 0.96,
            height: 2 * DECK.y,
            radius: 0,
            ink: deck,
            role: 'bridge',
          } as const,
        ]
      : []),
    ...rails,
    ...ways.map((way) => ({
      ...pathShape(board, [centre, at(way / 2, 0)], ink),
      role: 'line-over',
    })),
  ];
}

/** For each open warp at a cell: the cell at its other end. */
export function farCells(board: Board, cell: number): number[] {
  const graph = walledGraph(board);
  return graph
    .edgesAt(cell)
    .filter((edge) => graph.isWarp(edge))
    .map((edge) => graph.otherEnd(edge, cell));
}

/** A doorway at each end of a warp, with an arrowhead that points out. */
export const warpShapes = cached((board): Shape[] =>
  allCells(board).flatMap((end) =>
    farCells(board, end).flatMap((other): Shape[] => {
      const [centre, ahead] = [0, 1].map((reach) => beyondWarp(board, end, other, reach));
      const [x, y] = [ahead.x - centre.x, ahead.y - centre.y];
      const at = (out: number, aside: number): Point => ({
        x: centre.x + x * out - y * aside,
        y: centre.y + y * out + x * aside,
      });
      const line = { kind: 'line', width: 0.045, ink: 'dim' } as const;
      return [
        ...[-0.5, 0.5].map((aside) => ({
          ...line,
          points: [at(0.5, aside), at(0.72, aside)],
          role: 'outline',
        })),
        {
          ...line,
          points: [
            at(WARP_REACH - 0.06, -0.13),
            at(WARP_REACH + 0.06, 0),
            at(WARP_REACH - 0.06, 0.13),
          ],
          role: 'warp',
        },
      ];
    }),
  ),
);

/** A cell's faint copy, which stands beyond the other end of its warp. */
export function copyPanel(board: Board, cell: number, other: number, ink: Ink): Shape {
  const centre = beyondWarp(board, other, cell, WARP_REACH - 0.02);
  const isLevel = centre.y === cellPoint(board, cell).y;
  const [width, height] = isLevel ? [COPY.along, COPY.across] : [COPY.across, COPY.along];
  return { kind: 'box', centre, width, height, radius: 0.12, ink, role: 'far-cell' };
}

export function copyNumber(board: Board, cell: number, other: number, ink: InkName): Shape[] {
  const centre = beyondWarp(board, other, cell, WARP_REACH);
  const text = String(board.clues[cell]);
  return [
    { ...disc(centre, 0.24, tint(ink, 0.3)), role: 'far-number' },
    {
      kind: 'text',
      centre,
      text,
      size: Math.min(0.3, 0.55 / text.length),
      ink: 'ink',
      role: 'far-number',
    },
  ];
}
