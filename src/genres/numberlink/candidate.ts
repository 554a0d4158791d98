import { blankBoard } from '../../core/board.ts';
import { Budget } from '../../core/budget.ts';
import type { Level, Recipe } from '../../core/genre.ts';
import { marksWithLines } from '../../core/marks.ts';
import type { Random } from '../../core/random.ts';
import type { Solved } from '../../engine/engine.ts';
import { numberlink } from './rules.ts';
import { search } from './search.ts';
import { Weave } from './weave.ts';

const MOVES_PER_CELL = 3000;
const SEARCH_BUDGET = 300_000;

/** Fewer pairs make longer paths, and so a harder puzzle. */
const EXTRA_PAIRS: Readonly<Record<Level, number>> = { easy: 0, medium: -1, hard: -1, expert: -1 };

function pairCount({ width, height, level }: Recipe, random: Random): number {
  const cells = width * height;
  // Past 10×10, pairs must keep pace with the area for one solution to stay likely.
  const usual = Math.round(Math.max(Math.sqrt(cells), cells / 11));
  return usual + EXTRA_PAIRS[level] + random.below(2);
}

/** Builds backwards: paths first, and then their ends as the puzzle, kept only if the solver finds no other solution. */
export function candidate(recipe: Recipe, random: Random): Solved | undefined {
  const board = blankBoard(numberlink, recipe);
  const { lattice, clues } = board;
  const weave = new Weave(lattice, recipe.pairs ?? pairCount(recipe, random), random);
  if (!weave.mend(clues.length * MOVES_PER_CELL)) return undefined;

  const ends = weave.paths.map((path) => [path[0], path[path.length - 1]]);
  ends
    .toSorted((first, second) => Math.min(...first) - Math.min(...second))
    .forEach(([first, second], index) => (clues[first] = clues[second] = index + 1));
  const solution = marksWithLines(
    lattice,
    weave.paths.flatMap((path) => lattice.edgesAlong(path)),
  );
  return search(board, new Budget(SEARCH_BUDGET)).verdict === 'unique'
    ? { board, solution }
    : undefined;
}
