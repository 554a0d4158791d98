import { BLANK, cellCount, walledLattice, type Board } from '../../core/board.ts';
import { Budget } from '../../core/budget.ts';
import type { Level, Recipe } from '../../core/genre.ts';
import { marksWithLines } from '../../core/marks.ts';
import type { Random } from '../../core/random.ts';
import type { Candidates, Solved } from '../../engine/engine.ts';
import { boardFor } from '../../engine/shaped-board.ts';
import { numberlink } from './rules.ts';
import { search } from './search.ts';
import { Weave } from './weave.ts';

const MOVES_PER_CELL = 3000;
const MOVES_PER_CELL_ON_SHAPE = 600;
const SEARCH_BUDGET = 300_000;

/** With very many pairs, no path has room to go the long way round. */
const TRIES_FOR_DETOUR = 400;

/** A shape may have no puzzle at all, so the search gives up after so many cells' worth of tries. It takes some seconds. */
const MOST_CELLS_TRIED_ON_SHAPE = 120_000;

/** Fewer pairs make longer paths, and so a harder puzzle. */
const EXTRA_PAIRS: Readonly<Record<Level, number>> = { easy: 0, medium: -1, hard: -1, expert: -1 };

function pairCount(cells: number, level: Level, random: Random): number {
  // Past 10×10, pairs must keep pace with the area for one solution to stay likely.
  const usual = Math.round(Math.max(Math.sqrt(cells), cells / 11));
  return usual + EXTRA_PAIRS[level] + random.below(2);
}

/** Whether a path is longer than the shortest way between its ends that passes no number. */
function isDetour(board: Board, path: readonly number[]): boolean {
  const { clues } = board;
  const lattice = walledLattice(board);
  const distances = new Map([[path[0], 0]]);
  for (const [cell, distance] of distances) {
    if (cell === path.at(-1)) return distance < path.length - 1;
    if (distance > 0 && clues[cell] !== BLANK) continue;
    for (const edge of lattice.edgesAt(cell)) {
      const next = lattice.otherEnd(edge, cell);
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return false;
}

/** Builds backwards: paths first, and then their ends as the puzzle, kept only if the solver finds no other solution. */
function candidate(blank: Board, { paths }: Weave, needsDetour: boolean): Solved | undefined {
  const board = { ...blank, clues: blank.clues.slice() };
  const { lattice, clues } = board;
  const ends = paths.map((path) => [path[0], path[path.length - 1]]);
  ends
    .toSorted((first, second) => Math.min(...first) - Math.min(...second))
    .forEach(([first, second], index) => (clues[first] = clues[second] = index + 1));
  if (needsDetour && !paths.some((path) => isDetour(board, path))) return undefined;
  const solution = marksWithLines(
    lattice,
    paths.flatMap((path) => lattice.edgesAlong(path)),
  );
  return search(board, new Budget(SEARCH_BUDGET)).verdict === 'unique'
    ? { board, solution }
    : undefined;
}

export function* candidates(recipe: Recipe, random: Random): Candidates {
  const { level, shape, pairs } = recipe;
  const blank = boardFor(numberlink, recipe);
  const cells = cellCount(blank);
  // How many pairs suit a shape is learnt on the way: more when no paths can be woven, and fewer when a board is turned down.
  let extra = 0;
  for (let tries = 0; !shape || tries * cells < MOST_CELLS_TRIED_ON_SHAPE; tries++) {
    const count = pairs ?? Math.max(1, pairCount(cells, level, random) + Math.round(extra));
    const weave = new Weave(walledLattice(blank), count, random);
    const isWoven =
      weave.mend(cells * (shape ? MOVES_PER_CELL_ON_SHAPE : MOVES_PER_CELL)) &&
      weave.paths.length === (pairs ?? weave.paths.length);
    const solved = isWoven ? candidate(blank, weave, tries < TRIES_FOR_DETOUR) : undefined;
    if (shape)
      extra = Math.min(
        cells / 5,
        extra + (!isWoven ? 0.4 : !solved ? 0.02 : level === 'easy' ? 0.1 : -0.2),
      );
    yield solved;
  }
}
