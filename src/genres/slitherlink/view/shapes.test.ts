import { expect, test } from 'vitest';
import { allShapes } from '../../../core/appearance.ts';
import { blankBoard, tiledBoard, type Board } from '../../../core/board.ts';
import { emptyMarks } from '../../../core/marks.ts';
import { cellShape, type Shape } from '../../../core/shapes.ts';
import type { Layout } from '../../../grid/layout.ts';
import { areaOf, distanceToSegment, type Point } from '../../../grid/polygons.ts';
import { layoutOfTiling } from '../../../grid/tilings/boards.ts';
import { TILING_NAMES } from '../../../grid/tilings/names.ts';
import { slitherlink } from '../rules.ts';
import { appearance } from './shapes.ts';

/** An L, whose middle lies outside it, round a square. The last dot is in no cell. */
// prettier-ignore
const BENT: Layout = {
  dots: [[0, 0], [1, 0], [1, 3], [4, 3], [4, 4], [0, 4], [4, 0], [9, 9]],
  cells: [[0, 1, 2, 3, 4, 5], [1, 6, 3, 2]],
};
const LAYOUTS = [
  ...TILING_NAMES.map((name) => [name, layoutOfTiling(name, { width: 6, height: 6 })] as const),
  ['a bent cell', BENT] as const,
];

function layersOf(board: Board) {
  return allShapes(board, appearance(board, emptyMarks(board.graph)));
}

/** From a point to the nearest side of a cell. */
function clearance({ mesh }: Board, cell: number, point: Point): number {
  const corners = mesh.polygonOf(cell);
  return Math.min(
    ...corners.map((from, at) =>
      distanceToSegment(point, from, corners[(at + 1) % corners.length]),
    ),
  );
}

function kindsIn(shapes: readonly Shape[]): number[] {
  return ['line', 'box'].map((kind) => shapes.filter((shape) => shape.kind === kind).length);
}

test('squares have only dots, and a tiling has its edges too, but no dot that is in no cell', () => {
  expect(kindsIn(layersOf(blankBoard(slitherlink, { width: 2, height: 2 })).ground)).toEqual([
    0, 9,
  ]);
  expect(kindsIn(layersOf(tiledBoard(slitherlink, BENT)).ground)).toEqual([8, 7]);
});

test.each(LAYOUTS)('on %s, the largest number of each cell is clear of its sides', (_, layout) => {
  const blank = tiledBoard(slitherlink, layout);
  const board = { ...blank, clues: Int32Array.from(blank.mesh.sideCounts, (sides) => sides - 1) };
  const texts = layersOf(board).clues.filter((shape) => shape.kind === 'text');
  expect(texts).toHaveLength(board.mesh.count);
  texts.forEach(({ centre, size, text }, cell) => {
    // A digit is about 0.6 of its size wide, and 0.7 high.
    expect(Math.hypot(0.3 * text.length, 0.35) * size).toBeLessThan(
      clearance(board, cell, centre) - 0.03,
    );
    expect(size).toBeGreaterThan(0.3);
  });
});

test.each(LAYOUTS)(
  'on %s, a frame keeps inside its cell, at one distance from its sides',
  (_, layout) => {
    const board = tiledBoard(slitherlink, layout);
    for (let cell = 0; cell < board.mesh.count; cell++) {
      const shape = cellShape(board, cell, 0.7, 0.16, 'ink');
      const points = shape.kind === 'polygon' ? shape.points : [];
      const gap = Math.min(...points.map((point) => clearance(board, cell, point)));
      expect(gap).toBeGreaterThan(0.05);
      expect(gap).toBeLessThan(0.151);
      expect(areaOf(points)).toBeLessThan(areaOf(board.mesh.polygonOf(cell)));
    }
  },
);
