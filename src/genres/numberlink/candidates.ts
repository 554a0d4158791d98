import { BLANK, blankBoard, type Board } from '../../core/board.ts';
import { Budget } from '../../core/budget.ts';
import type { Level, Recipe } from '../../core/genre.ts';
import { marksWithLines } from '../../core/marks.ts';
import type { Random } from '../../core/random.ts';
import type { Candidates, Solved } from '../../engine/engine.ts';
import { numberlink } from './rules.ts';
import { search } from './search.ts';
import { Weave } from './weave.ts';

const MOVES_PER_CELL = 3000;
const SEARCH_BUDGET = 300_000;

/** With very many pairs, no path has room to go the long way round. */
const TRIES_FOR_DETOUR = 400;

/** Fewer pairs make longer paths, and so a harder puzzle. */
const EXTRA_PAIRS: Readonly<Record<Level, number>> = { easy: 0, medium: -1, hard: -1, expert: -1 };

function pairCount({ width, height, level }: Recipe, random: Random): number {
  const cells = width * height;
  // Past 10×10, pairs must keep pace with the area for one solution to stay likely.
  const usual = Math.round(Math.max(Math.sqrt(cells), cells / 11));
  return usual + EXTRA_PAIRS[level] + random.below(2);
}

/** Whether a path is longer than the shortest way between its ends that passes no number. */
function isDetour({ lattice, clues }: Board, path: readonly number[]): boolean {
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
function candidate(recipe: Recipe, random: Random, needsDetour: boolean): Solved | undefined {
  const board = blankBoard(numberlink, recipe);
  const { lattice, clues } = board;
  const weave = new Weave(lattice, recipe.pairs ?? pairCount(recipe, random), random);
  if (!weave.mend(clues.length * MOVES_PER_CELL)) return undefined;

  const ends = weave.paths.map((path) => [path[0], path[path.length - 1]]);
  ends
    .toSorted((first, second) => Math.min(...first) - Math.min(...second))
    .forEach(([first, second], index) => (clues[first] = clues[second] = index + 1));
  if (needsDetour && !weave.paths.some((path) => isDetour(board, path))) return undefined;
  const solution = marksWithLines(
    lattice,
    weave.paths.flatMap((path) => lattice.edgesAlong(path)),
  );
  return search(board, new Budget(SEARCH_BUDGET)).verdict === 'unique'
    ? { board, solution }
    : undefined;
}

export function* candidates(recipe: Recipe, random: Random): Candidates {
  for (let tries = 0; ; tries++) yield candidate(recipe, random, tries < TRIES_FOR_DETOUR);
}
