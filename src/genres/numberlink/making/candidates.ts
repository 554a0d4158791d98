import { blankBoard, cellCount, walledGraph } from '../../../core/board.ts';
import { Budget } from '../../../core/budget.ts';
import type { Level, Recipe } from '../../../core/genre.ts';
import type { Random } from '../../../core/random.ts';
import type { Aim, Candidates } from '../../../engine/engine.ts';
import { boardFor } from '../../../engine/making/shaped-board.ts';
import { groundFor } from './connectors.ts';
import { harden } from './harden.ts';
import { hasDetour, isUnique, puzzleOf } from './paths-to-puzzle.ts';
import { numberlink } from '../rules.ts';
import { Weave } from './weave.ts';

const MOVES_PER_CELL = 3000;
const MOVES_PER_CELL_ON_SHAPE = 600;

/** With very many pairs, no path has room to go the long way round. */
const TRIES_FOR_DETOUR = 400;

/** A shape may have no puzzle of a level, so the search gives up after some tens of seconds. */
const BUDGET_ON_SHAPE = 40_000_000;

/** Past so many hexagons, paths that never touch themselves need more pairs than squares do. */
const ROOMY_TILING = 100;
const CELLS_PER_EXTRA_PAIR = 20;

/** Fewer pairs make longer paths, and so a harder puzzle. */
const EXTRA_PAIRS: Readonly<Record<Level, number>> = { easy: 0, medium: -1, hard: -1, expert: -1 };

export function pairCount(cells: number, level: Level, random: Random): number {
  // Past 10×10, pairs must keep pace with the area for one solution to stay likely.
  const usual = Math.round(Math.max(Math.sqrt(cells), cells / 11));
  return usual + EXTRA_PAIRS[level] + random.below(2);
}

function* plainCandidates(recipe: Recipe, random: Random): Candidates {
  const blank = blankBoard(numberlink, recipe);
  const cells = cellCount(blank);
  for (let tries = 0; ; tries++) {
    const weave = new Weave(
      blank.graph,
      recipe.pairs ?? pairCount(cells, recipe.level, random),
      random,
    );
    const solved = weave.mend(cells * MOVES_PER_CELL) ? puzzleOf(blank, weave.paths) : undefined;
    const isKept =
      solved &&
      (tries >= TRIES_FOR_DETOUR || hasDetour(solved.board, weave.paths)) &&
      isUnique(solved.board);
    yield isKept ? solved : undefined;
  }
}

/** A shape's corners and narrows give much away, so its boards are nearly all easy until they are reworked. So is any board that has an aim. */
export function* hardenedCandidates(
  recipe: Recipe,
  random: Random,
  aim?: Aim,
  work: number = BUDGET_ON_SHAPE,
): Candidates {
  const { level, pairs } = recipe;
  const plain = boardFor(numberlink, recipe);
  const cells = cellCount(plain);
  // Each corner needs numbers near it, so some shapes take many more pairs than their area suggests.
  let extra = recipe.tiling ? Math.max(0, cells - ROOMY_TILING) / CELLS_PER_EXTRA_PAIR : 0;
  const budget = new Budget(work);
  while (!budget.exhausted) {
    budget.spend(cells * MOVES_PER_CELL_ON_SHAPE);
    const count =
      pairs ?? Math.min(Math.floor(cells / 3), pairCount(cells, level, random) + Math.round(extra));
    const ground = groundFor(plain, recipe, random);
    const { blank } = ground;
    const weave = new Weave(walledGraph(blank), count, random, ground);
    const isWoven =
      weave.mend(cells * MOVES_PER_CELL_ON_SHAPE) &&
      weave.paths.length === (pairs ?? weave.paths.length);
    const isFit = isWoven && isUnique(puzzleOf(blank, weave.paths).board);
    extra = Math.max(0, extra + (isFit ? -0.1 : isWoven ? 0.1 : 0.5));
    if (isFit)
      yield* harden(ground, weave.paths, {
        level,
        random,
        budget,
        aim,
        needsDetour: budget.spent < BUDGET_ON_SHAPE / 20,
      });
    yield undefined;
  }
}

/** Builds backwards: paths first, and then their ends as the puzzle, kept only if the solver finds no other solution. */
export function candidates(recipe: Recipe, random: Random): Candidates {
  const { shape, tiling, bridges, warps } = recipe;
  return shape || tiling || bridges || warps
    ? hardenedCandidates(recipe, random)
    : plainCandidates(recipe, random);
}
