import { allCells, BLANK, blankBoard, type Board } from '../../core/board.ts';
import type { Recipe } from '../../core/genre.ts';
import { edgesMarked, LINE, type Marks } from '../../core/marks.ts';
import type { Random } from '../../core/random.ts';
import type { Solved } from '../../engine/engine.ts';
import { toolkitOf } from '../../engine/reasoning/logic.ts';
import { Proof } from '../../engine/reasoning/proof.ts';
import { likelyFinishes } from '../../engine/reasoning/reasoner.ts';
import { logic } from './logic.ts';
import { randomLoop } from './random-loop.ts';
import { linesAround, slitherlink } from './rules.ts';

/**
 * How late each clue, from 0 to 3, tends to be tried for removal. Taking the least telling first
 * leaves far fewer than a random order does. The spread lets some 2s survive, for variety.
 */
const LATENESS = [3, 1, 0, 2];
const SPREAD = 2.5;

function reachesEveryBorder({ lattice, width, height }: Board, loop: Marks): boolean {
  const dots = edgesMarked(loop, LINE).flatMap((edge) => [lattice.from[edge], lattice.to[edge]]);
  const rows = new Set(dots.map((dot) => lattice.row(dot)));
  const columns = new Set(dots.map((dot) => lattice.column(dot)));
  return rows.size > height && columns.size > width;
}

/** Writes every number of a random loop, then removes each one that the level can do without. */
export function draft(recipe: Recipe, random: Random): Solved | undefined {
  const board = blankBoard(slitherlink, recipe);
  const { clues } = board;
  const solution = randomLoop(board, random);
  if (!reachesEveryBorder(board, solution)) return undefined;
  for (const cell of allCells(board)) clues[cell] = linesAround(board, solution, cell);

  const toolkit = toolkitOf(logic, recipe.level);
  const proof = new Proof(board, logic);
  const finishes = (): boolean => {
    proof.restart(board);
    return likelyFinishes(proof, toolkit, solution);
  };
  if (!finishes()) return undefined;

  const turns = Array.from(clues, (clue) => LATENESS[clue] + SPREAD * random.fraction());
  for (const cell of allCells(board).toSorted((first, second) => turns[first] - turns[second])) {
    const clue = clues[cell];
    clues[cell] = BLANK;
    if (!finishes()) clues[cell] = clue;
  }
  return { board, solution };
}
