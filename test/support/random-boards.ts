import { allCells, BLANK, blankBoard, type Board, type Size } from '../../src/core/board.ts';
import { CROSS, emptyMarks, LINE, type Marks } from '../../src/core/marks.ts';
import type { Random } from '../../src/core/random.ts';
import { numberlink } from '../../src/genres/numberlink/rules.ts';
import { Weave } from '../../src/genres/numberlink/weave.ts';
import { randomFullPath } from '../../src/genres/shared/full-path.ts';
import { randomLoop } from '../../src/genres/slitherlink/random-loop.ts';
import { linesAround, slitherlink } from '../../src/genres/slitherlink/rules.ts';
import { thread } from '../../src/genres/thread/rules.ts';

/** Most are built around a solution and the rest scattered, so that every verdict is common. */
const SCATTERED = 0.3;

function randomSlitherlink(size: Size, random: Random): Board {
  const board = blankBoard(slitherlink, size);
  const loop = randomLoop(board, random);
  const density = 0.2 + 0.7 * random.fraction();
  for (const cell of allCells(board))
    if (random.chance(density)) board.clues[cell] = linesAround(board, loop, cell);
  if (random.chance(SCATTERED)) board.clues[random.below(board.clues.length)] = random.below(5);
  return board;
}

function randomNumberlink(size: Size, random: Random): Board {
  const board = { ...blankBoard(numberlink, size), cover: random.chance(0.7) };
  const pairs = random.between(1, Math.max(1, Math.min(5, Math.floor(board.clues.length / 4))));
  const weave = new Weave(board.lattice, pairs, random);
  if (random.chance(0.7)) weave.mend(2000);
  const ends = weave.paths.flatMap((path) => [path[0], path[path.length - 1]]);
  const isScattered = random.chance(SCATTERED) || new Set(ends).size < ends.length;
  const cells = isScattered ? random.shuffled(allCells(board)).slice(0, pairs * 2) : ends;
  cells.forEach((cell, index) => (board.clues[cell] = (index >> 1) + 1));
  return board;
}

function randomThread(size: Size, random: Random): Board {
  const board = blankBoard(thread, size);
  const { lattice, clues } = board;
  const path = randomFullPath(lattice, random);
  const isScattered = random.chance(SCATTERED);
  const density = 0.35 * random.fraction();
  let number = 0;
  (isScattered ? random.shuffled(path) : path).forEach((cell, index) => {
    clues[cell] =
      index === 0 || index === path.length - 1 || random.chance(density) ? ++number : BLANK;
  });
  const used = isScattered ? [] : lattice.edgesAlong(path);
  return {
    ...board,
    walls: [...lattice.from.keys()].filter((edge) => !used.includes(edge) && random.chance(0.1)),
  };
}

export const RANDOM_BOARDS: Record<string, (size: Size, random: Random) => Board> = {
  slitherlink: randomSlitherlink,
  numberlink: randomNumberlink,
  thread: randomThread,
};

/** Some of a solution's lines and crosses; with no solution, any marks at all. */
export function randomMarks(
  board: Board,
  solution: Marks | undefined,
  share: number,
  random: Random,
): Marks {
  return emptyMarks(board.lattice).map((_, edge) => {
    if (board.walls.includes(edge) || !random.chance(solution ? share : share / 3)) return 0;
    return (solution ? solution[edge] === LINE : random.chance(0.5)) ? LINE : CROSS;
  });
}
