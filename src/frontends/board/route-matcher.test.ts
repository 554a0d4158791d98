import { describe, expect, test } from 'vitest';
import { blankTiling } from '../../../test/support/tilings.ts';
import { allCells, type Board } from '../../core/board.ts';
import { edgesMarked, emptyMarks, LINE, marksWithLines, type Marks } from '../../core/marks.ts';
import { tracePaths } from '../../core/paths.ts';
import { Random } from '../../core/random.ts';
import { cellPoint, edgeMiddle } from '../../core/shapes.ts';
import { EDGE_GESTURES } from '../../genres/shared/view/edge-gestures.ts';
import { randomLoop } from '../../genres/slitherlink/making/random-loop.ts';
import { linesAround } from '../../genres/slitherlink/rules.ts';
import { distanceBetween, middleOf, pointBetween, type Point } from '../../grid/polygons.ts';
import { TILING_NAMES } from '../../grid/tilings/names.ts';
import { Stroke } from './stroke.ts';

/** The same path, with a point every so often. */
function slowly(points: readonly Point[], spacing: number = 0.08): Point[] {
  return points.flatMap((to, index) => {
    if (index === 0) return [to];
    const pieces = Math.ceil(distanceBetween(points[index - 1], to) / spacing);
    return Array.from({ length: pieces }, (_, piece) =>
      pointBetween(points[index - 1], to, (piece + 1) / pieces),
    );
  });
}

/** A finger rounds each corner off, and strays by up to `wobble`, another way about every half cell. */
function byFinger(points: readonly Point[], wobble: number, random: Random): Point[] {
  const exact = slowly(points);
  const strays = Array.from({ length: exact.length / 7 + 2 }, (): Point => {
    const [angle, reach] = [random.fraction() * 2 * Math.PI, wobble * Math.sqrt(random.fraction())];
    return { x: reach * Math.cos(angle), y: reach * Math.sin(angle) };
  });
  return exact.map((_, index) => {
    const reach = Math.min(3, index, exact.length - 1 - index);
    const { x, y } = middleOf(exact.slice(index - reach, index + reach + 1));
    const knot = Math.floor(index / 7);
    const stray = pointBetween(strays[knot], strays[knot + 1], index / 7 - knot);
    return { x: x + stray.x, y: y + stray.y };
  });
}

function drag(
  board: Board,
  [start, ...rest]: readonly Point[],
  marks: Marks = emptyMarks(board.graph),
): Stroke {
  const stroke = new Stroke(
    EDGE_GESTURES,
    { board, marks, mark: LINE, anchors: [] },
    start,
    0.16,
    true,
  );
  for (const point of rest) stroke.moveTo(point);
  stroke.release();
  return stroke;
}

describe.each(TILING_NAMES)('on %s', (tiling) => {
  const board = blankTiling(tiling, 6);
  const { graph } = board;
  // The generator's solutions are such loops.
  const solution = randomLoop(board, new Random(tiling));
  for (const cell of allCells(board)) board.clues[cell] = linesAround(board, solution, cell);
  const [loop] = tracePaths(graph, solution);
  const run = loop.slice(0, 9);
  const pointsOf = (dots: readonly number[]) => dots.map((dot) => graph.point(dot));
  const linesOf = (dots: readonly number[]) => marksWithLines(graph, graph.edgesAlong(dots));

  test('a tap on any edge takes that edge', () => {
    for (const edge of graph.from.keys())
      expect(edgesMarked(drag(board, [edgeMiddle(board, edge)]).marks, LINE)).toEqual([edge]);
  });

  test('a wobbly finger draws the run of the solution that it meant', () => {
    const random = new Random(tiling);
    for (let left = 20; left > 0; left--) {
      const first = random.below(loop.length - 9);
      const dots = loop.slice(first, first + 9);
      expect(drag(board, byFinger(pointsOf(dots), 0.2, random)).marks).toEqual(linesOf(dots));
    }
  });

  test('one drag wins, and stops there though the finger slides on', () => {
    const beyond = [
      ...pointsOf(loop),
      ...allCells(board)
        .slice(0, 3)
        .map((cell) => cellPoint(board, cell)),
    ];
    const stroke = drag(board, byFinger(beyond, 0.15, new Random(tiling)));
    expect([stroke.wins, stroke.marks]).toEqual([true, solution]);
  });

  test('fast equals slow, even for a scribble across the cells', () => {
    const random = new Random(tiling);
    const scribble = Array.from({ length: 6 }, (): Point => ({
      x: random.fraction() * board.mesh.width,
      y: random.fraction() * board.mesh.height,
    }));
    const fast = drag(board, scribble).marks;
    expect(fast).toContain(LINE);
    expect(drag(board, slowly(scribble, 0.013)).marks).toEqual(fast);
  });

  test.each([5, 0])('backing up to dot %i retracts to it', (kept) => {
    const there = [...run, ...run.slice(kept, -1).toReversed()];
    const { marks } = drag(board, byFinger(pointsOf(there), 0.12, new Random(tiling)));
    expect(marks).toEqual(linesOf(run.slice(0, kept + 1)));
  });

  test('a drag from the middle of an edge takes that edge, and erases if it is a line', () => {
    const points = [
      edgeMiddle(board, graph.edgeBetween(run[0], run[1])),
      ...pointsOf(run.slice(1)),
    ];
    expect(drag(board, points).marks).toEqual(linesOf(run));
    expect(drag(board, points, linesOf(run)).marks).toEqual(emptyMarks(graph));
  });
});
