import { allCells, cellCount, cluedCells, walledGraph, type Board } from '../../../core/board.ts';
import { Budget } from '../../../core/budget.ts';
import type { CluePattern, Level, Recipe, Symmetry } from '../../../core/genre.ts';
import type { Random } from '../../../core/random.ts';
import { kindOf } from '../../../core/recipe.ts';
import { cellOrbit, fitsShape, SYMMETRY_TURNS } from '../../../core/symmetry.ts';
import type { Aim, Candidates, FillTask } from '../../../engine/engine.ts';
import { boardFor } from '../../../engine/making/shaped-board.ts';
import { chooseSymmetry } from '../../shared/making/choose-symmetry.ts';
import { randomCover } from '../../shared/making/full-path.ts';
import { lineOf, thread, withStops } from '../rules.ts';
import { search } from '../solving/search.ts';
import { Arranger } from './arranger.ts';
import { chooseWalls } from './figures.ts';
import { PathSearch } from './path-search.ts';

type Range = readonly [least: number, most: number];

/**
 * How many numbers a level starts with on a board of so many cells, which is its preset if it has one.
 * Larger sizes go by their area, and smaller ones by their side.
 */
const NUMBERS: Readonly<Record<Level, { readonly cells: number; readonly range: Range }>> = {
  easy: { cells: 36, range: [10, 12] },
  medium: { cells: 49, range: [8, 9] },
  hard: { cells: 81, range: [9, 9] },
  expert: { cells: 81, range: [9, 10] },
};
/** Past 9×9 there is less border to lean on, so numbers must be denser. Easy has enough already. */
const DENSER_PER_CELL = 0.006;
/** One more number is allowed after each of these many tries. */
const MORE_NUMBERS_AFTER = [14, 50, 75, 100];

/** The most numbers and walls of each preset. */
const PRESET_LIMITS: Readonly<
  Partial<Record<string, { readonly numbers: number; readonly walls: number }>>
> = {
  '6x6 easy': { numbers: 12, walls: 0 },
  '7x7 medium': { numbers: 9, walls: 4 },
  '9x9 hard': { numbers: 12, walls: 8 },
};
/** For other sizes, half of whose easy boards have no walls. */
const WALLS_PER_CELL: Range = [0.14, 0.28];

/** With six ways on from each cell, it takes this many times as much to leave only one line. */
const MORE_WALLS_ON_HEXAGONS = 1.5;
const MORE_NUMBERS_ON_HEXAGONS: Readonly<Record<Level, number>> = {
  easy: 1.35,
  medium: 1.9,
  hard: 1.9,
  expert: 1.7,
};
/** After so many tries, a size is taken to be too small for symmetry, unless one was asked for. */
const TRIES_WITH_SYMMETRY = 300;

/** A shape may have no puzzle at all, so the search gives up after so many tries. It takes some seconds. */
const MOST_TRIES_ON_SHAPE = 160;
/** On a plain medium board, figures of walls guide the line. On a shape, numbers must. */
const MORE_NUMBERS_WITHOUT_FIGURES = 0.2;
const FEWEST_NUMBERS = 4;
const TRIES_WITH_SYMMETRY_ON_SHAPE = 110;

function wallCount({ width, height, level, tiling }: Recipe, random: Random): number {
  const [least, most] = WALLS_PER_CELL.map((share) =>
    Math.round(share * width * height * (tiling ? MORE_WALLS_ON_HEXAGONS : 1)),
  );
  return level === 'easy' && !tiling && random.chance(0.5) ? 0 : random.between(least, most);
}

function numberCount(area: number, level: Level, random: Random): number {
  const { cells, range } = NUMBERS[level];
  const density = level === 'easy' ? 1 : 1 + DENSER_PER_CELL * Math.max(0, area - 81);
  const scale = area / cells;
  return Math.round(random.between(...range) * density * Math.max(scale, Math.sqrt(scale)));
}

/** The most places, up to some number, that a symmetry allows. */
function symmetricCount(board: Board, symmetry: Symmetry, most: number): number {
  const turns = SYMMETRY_TURNS[symmetry].length;
  const spare = allCells(board).filter(
    (cell) => cellOrbit(board, symmetry, cell).length === 1,
  ).length;
  return most - Math.max(0, (most % turns) - spare);
}

/** A shape is kept just as it is. A plain board gets figures of walls, and is undefined if too few fit. */
function withFigures(
  blank: Board,
  recipe: Recipe,
  symmetry: Symmetry,
  random: Random,
): Board | undefined {
  if (recipe.shape) return blank;
  const most = PRESET_LIMITS[kindOf(recipe)]?.walls ?? wallCount(recipe, random);
  const walls = chooseWalls(blank, symmetry, most, random);
  return walls.length * 2 < most ? undefined : { ...blank, walls };
}

/** Chooses the walls, and then finds a path around them, and symmetric places for its numbers. */
export function* candidates(recipe: Recipe, random: Random, aim?: Aim): Candidates {
  const { level, shape } = recipe;
  const blank = boardFor(thread, recipe);
  const mostNumbers = PRESET_LIMITS[kindOf(recipe)]?.numbers ?? Infinity;
  const numbers = Math.round(
    numberCount(cellCount(blank), level, random) *
      (recipe.tiling ? MORE_NUMBERS_ON_HEXAGONS[level] : 1),
  );
  const triesWithSymmetry = shape ? TRIES_WITH_SYMMETRY_ON_SHAPE : TRIES_WITH_SYMMETRY;
  // A quarter-turn leaves few ways to place the numbers, which are enough only for an easy board.
  const mostImages = level === 'easy' ? 4 : 2;
  // How many more numbers suit a shape is learnt on the way: fewer while its boards are too easy, and otherwise more.
  let learnt = level === 'medium' ? numbers * MORE_NUMBERS_WITHOUT_FIGURES : 0;
  for (let tries = 0; !shape || tries < MOST_TRIES_ON_SHAPE; tries++) {
    const symmetry = chooseSymmetry(
      recipe,
      tries < triesWithSymmetry ? mostImages : 1,
      random,
      (each) => fitsShape(each, blank),
    );
    const board = withFigures(blank, recipe, symmetry, random);
    const [path, second] = board ? randomCover(walledGraph(blank), 1, random) : [];
    if (!board || second) {
      yield undefined;
      continue;
    }
    const extra = shape
      ? Math.round(learnt)
      : MORE_NUMBERS_AFTER.filter((after) => tries >= after).length;
    const count = symmetricCount(
      board,
      symmetry,
      Math.max(FEWEST_NUMBERS, Math.min(numbers + extra, mostNumbers)),
    );
    const arranger = new Arranger(board, random, { symmetry, count });
    const task = { level, random, budget: new Budget(Infinity) };
    const pathSearch = new PathSearch(board, arranger, task, aim);
    const first = arranger.first([], path);
    yield* pathSearch.run(first);
    const { fits } = pathSearch;
    if (first) learnt += fits.has('too-easy') && !fits.has('right') ? -0.5 : 1;
  }
}

const PATH_BUDGET = 100_000;

/** Among many walls, the solver finds a path far sooner than random changes do. */
function pathBetween(board: Board, ends: readonly number[], budget: Budget): number[] | undefined {
  const bare = withStops(board, ends);
  const solution = search(bare, budget.share(PATH_BUDGET)).solutions.at(0);
  return solution && lineOf(bare, solution);
}

export function* fillings({ board, places }: CluePattern, task: FillTask): Candidates {
  const { random, budget } = task;
  const arranger = new Arranger(board, random);
  const all = [...cluedCells(board), ...places];
  const holding = (number: number): number =>
    board.clues.includes(number) ? board.clues.indexOf(number) : random.pick(places);
  while (!budget.exhausted) {
    const ends = [holding(1), holding(all.length)];
    budget.spend(board.clues.length);
    const path = ends[0] === ends[1] ? undefined : pathBetween(board, ends, budget);
    if (path) yield* new PathSearch(board, arranger, task).run(arranger.first(all, path, budget));
  }
}
