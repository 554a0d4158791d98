import { allCells, BLANK, walledGraph, type FlatBoard } from '../../../core/board.ts';
import type { Budget } from '../../../core/budget.ts';
import { LINE, UNKNOWN, type Marks } from '../../../core/marks.ts';
import { degreesOf } from '../../../core/paths.ts';
import type { Random } from '../../../core/random.ts';
import { NONE } from '../../../grid/graph.ts';

const MOVES_PER_GAP = 400;

/**
 * Tries to turn paths that leave cells empty into paths that cover the board. Each move flips the
 * four edges of one open 2×2 block: a step bulges into two empty cells, a bend swings across one, or,
 * now and then, a bulge is flattened to make room. Failure proves nothing.
 */
export function fillGaps(
  board: FlatBoard,
  paths: Marks,
  random: Random,
  budget: Budget,
): Marks | undefined {
  const { clues } = board;
  const graph = walledGraph(board);
  const { edges, neighbours } = graph;
  const marks = paths.map((mark) => (mark === LINE ? LINE : UNKNOWN));
  const degrees = degreesOf(graph, marks);
  const gaps = allCells(board).filter((cell) => degrees[cell] === 0);
  const isLine = (cell: number, direction: number): boolean =>
    marks[edges[cell * 4 + direction]] === LINE;
  const fill = (cell: number): void => {
    degrees[cell] = 2;
    gaps[gaps.indexOf(cell)] = gaps[gaps.length - 1];
    gaps.pop();
  };
  const empty = (cell: number): void => {
    degrees[cell] = 0;
    gaps.push(cell);
  };

  const allowed = MOVES_PER_GAP * gaps.length;
  let moves = 0;
  for (; moves < allowed && gaps.length > 0; moves++) {
    // One draw gives the gap, three directions, and whether to shorten.
    const choice = Math.floor(random.fraction() * gaps.length * 256);
    const ahead = choice & 3;
    const aside = (ahead + (choice & 4 ? 1 : 3)) & 3;
    const shortens = ((choice >> 5) & 7) === 0;
    const gap = gaps[choice >> 8];
    const near = shortens ? neighbours[gap * 4 + ((choice >> 3) & 3)] : gap;
    const front = near === NONE ? NONE : neighbours[near * 4 + ahead];
    const side = near === NONE ? NONE : neighbours[near * 4 + aside];
    if (front === NONE || side === NONE) continue;
    const far = neighbours[front * 4 + aside];
    if (far === NONE || far !== neighbours[side * 4 + ahead]) continue;

    if (shortens) {
      if (!isLine(near, ahead) || !isLine(near, aside) || !isLine(side, ahead)) continue;
      empty(near);
      empty(side);
    } else if (!isLine(front, aside)) {
      continue;
    } else if (degrees[side] === 0) {
      fill(near);
      fill(side);
    } else if (isLine(side, ahead) && clues[far] === BLANK) {
      fill(near);
      empty(far);
    } else continue;
    for (const at of [near * 4 + ahead, near * 4 + aside, front * 4 + aside, side * 4 + ahead])
      marks[edges[at]] ^= LINE;
  }
  budget.spend((moves + marks.length) >> 1);
  return gaps.length === 0 ? marks : undefined;
}
