import type { Board } from '../../../core/board.ts';
import { emptyMarks, LINE, type Marks } from '../../../core/marks.ts';
import type { Random } from '../../../core/random.ts';

/** The chance of keeping a flip that shortens the loop. Lower makes it more crooked. */
const SHORTENING = 0.45;
const FLIPS_PER_CELL_AND_SIDE = 3;

/** Draws a loop as the outline of a region, by flipping cells in and out of it while it stays in one piece. */
export function randomLoop({ mesh, graph }: Board, random: Random): Marks {
  const { count, sides, corners, stride, sideCounts } = mesh;
  const { from, to } = graph;
  const marks = emptyMarks(graph);
  const degrees = new Uint8Array(graph.vertexCount);
  const flip = (cell: number): void => {
    for (let at = cell * stride, end = at + sideCounts[cell]; at < end; at++) {
      const edge = sides[at];
      const change = marks[edge] === LINE ? -1 : 1;
      marks[edge] += change;
      degrees[from[edge]] += change;
      degrees[to[edge]] += change;
    }
  };
  flip(random.below(count));
  for (
    let flips = count * FLIPS_PER_CELL_AND_SIDE * Math.round(mesh.width + mesh.height);
    flips > 0;
    flips--
  ) {
    const cell = Math.floor(random.fraction() * count);
    let lines = 0;
    let ends = 0;
    for (let at = cell * stride, end = at + sideCounts[cell]; at < end; at++) {
      lines += marks[sides[at]];
      ends += degrees[corners[at]];
    }
    // The loop must come to the cell once, run along some of its sides, and leave.
    if (lines === 0 || ends !== 2 * lines + 2) continue;
    if (2 * lines <= sideCounts[cell] || random.chance(SHORTENING)) flip(cell);
  }
  return marks;
}
