import { expect, test } from 'vitest';
import { blankTiling, blankTilings } from '../../test/support/tilings.ts';
import { distanceToSegment, pointBetween } from '../grid/polygons.ts';
import { cornerDots, cornerPlace, nearestPlace } from './annotations.ts';
import { allCells, blankBoard } from './board.ts';
import { isOnBoard, nearestCell, nearestEdge, nearestVertex } from './geometry.ts';
import { Random } from './random.ts';
import { cellPoint, edgePoints } from './shapes.ts';

const BOARDS = blankTilings();

test.each(BOARDS)(
  'on %s, any point takes the nearest edge, and a dot that has edges',
  (name, board) => {
    const { graph, mesh } = board;
    const random = new Random(name);
    for (let left = 200; left > 0; left--) {
      const [x, y] = [mesh.width, mesh.height].map((side) => random.fraction() * (side + 2) - 1);
      const gaps = [...graph.from.keys()].map((edge) =>
        distanceToSegment({ x, y }, ...edgePoints(board, edge)),
      );
      expect(gaps[nearestEdge(board, { x, y })]).toBeCloseTo(Math.min(...gaps));
      expect(graph.degrees[nearestVertex(board, { x, y })]).toBeGreaterThan(1);
    }
  },
);

test.each(BOARDS)(
  'on %s, a cell is its own from its centre to the tip of each corner',
  (_, board) => {
    const { mesh } = board;
    for (const cell of allCells(board)) {
      const centre = cellPoint(board, cell);
      expect([nearestCell(board, centre), isOnBoard(board, centre)]).toEqual([cell, true]);
      for (const dot of mesh.cornersOf(cell)) {
        const tip = pointBetween(mesh.dots.point(dot), centre, 0.03);
        expect(nearestPlace(board, 'corner', tip)).toBe(cornerPlace(mesh, cell, dot));
      }
    }
  },
);

test('a press counts a little beyond a round board’s border, but not in the corner of its box', () => {
  const board = blankTiling('penrose', 10);
  const { x, y } = board.graph.point(0);
  expect(isOnBoard(board, { x, y: y - 0.4 })).toBe(true);
  expect(isOnBoard(board, { x: 0, y: 0 })).toBe(false);
});

test('a square’s notes keep the places that saves have: its shade, and then its corners as one reads', () => {
  const { mesh } = blankBoard(BOARDS[0][1].genre, { width: 2, height: 2 });
  expect(cornerDots(mesh, 1)).toEqual([1, 2, 4, 5]);
  expect([1, 2, 4, 5].map((dot) => cornerPlace(mesh, 1, dot))).toEqual([6, 7, 8, 9]);
});
