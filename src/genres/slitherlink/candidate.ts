import { allCells, blankBoard, type Board } from '../../core/board.ts';
import type { Recipe, Symmetry } from '../../core/genre.ts';
import { edgesMarked, LINE, type Marks } from '../../core/marks.ts';
import type { Random } from '../../core/random.ts';
import type { Solved } from '../../engine/engine.ts';
import { toolkitOf } from '../../engine/reasoning/logic.ts';
import { logic } from './logic.ts';
import { randomLoop } from './random-loop.ts';
import { linesAround, slitherlink } from './rules.ts';
import { Thinning, type Group } from './thinning.ts';

/**
 * How late each clue, from 0 to 4, tends to be tried for removal. Taking the least telling first
 * leaves far fewer than a random order does. The spread lets some 2s survive, for variety.
 */
export const LATENESS = [3, 1, 0, 2, 4];
const SPREAD = 2.1;

function reachesEveryBorder({ lattice, width, height }: Board, loop: Marks): boolean {
  const dots = edgesMarked(loop, LINE).flatMap((edge) => [lattice.from[edge], lattice.to[edge]]);
  const rows = new Set(dots.map((dot) => lattice.row(dot)));
  const columns = new Set(dots.map((dot) => lattice.column(dot)));
  return rows.size > height && columns.size > width;
}

function groupsOf(board: Board, symmetry: Symmetry | undefined): Group[] {
  const { width, clues } = board;
  return allCells(board).flatMap((cell) => {
    const images = {
      'half-turn': clues.length - 1 - cell,
      mirror: cell + width - 1 - 2 * (cell % width),
    };
    const image = symmetry ? images[symmetry] : cell;
    return image < cell ? [] : [image === cell ? [cell] : [cell, image]];
  });
}

export function removalOrder(
  board: Board,
  symmetry: Symmetry | undefined,
  random: Random,
): Group[] {
  const groups = groupsOf(board, symmetry).map((cells) => {
    const lateness =
      cells.reduce((sum, cell) => sum + LATENESS[board.clues[cell]], 0) / cells.length;
    return { cells, turn: lateness + SPREAD * random.fraction() };
  });
  return groups.toSorted((first, second) => first.turn - second.turn).map(({ cells }) => cells);
}

/** Writes every number of a random loop, then removes each one that the level can do without. */
export function candidate(recipe: Recipe, random: Random): Solved | undefined {
  const board = blankBoard(slitherlink, recipe);
  const { clues } = board;
  const solution = randomLoop(board, random);
  if (!reachesEveryBorder(board, solution)) return undefined;
  for (const cell of allCells(board)) clues[cell] = linesAround(board, solution, cell);

  const order = removalOrder(board, recipe.symmetry, random);
  return new Thinning(board, solution, toolkitOf(logic, recipe.level)).run(order)
    ? { board, solution }
    : undefined;
}
