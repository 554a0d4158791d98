import {
  allCells,
  blankBoard,
  isPassable,
  walledGraph,
  withHoles,
  type Board,
} from '../../src/core/board.ts';
import type { Genre } from '../../src/core/genre.ts';
import { CROSS, emptyMarks, LINE, type Marks } from '../../src/core/marks.ts';
import type { Random } from '../../src/core/random.ts';
import { Weave } from '../../src/genres/numberlink/making/weave.ts';
import { numberlink } from '../../src/genres/numberlink/rules.ts';
import { randomCover, randomFullPath } from '../../src/genres/shared/making/full-path.ts';
import { randomLoop } from '../../src/genres/slitherlink/making/random-loop.ts';
import { linesAround, slitherlink } from '../../src/genres/slitherlink/rules.ts';
import { thread, withStops } from '../../src/genres/thread/rules.ts';
import type { Size } from '../../src/grid/polygons.ts';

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
  const weave = new Weave(board.graph, pairs, random);
  if (random.chance(0.7)) weave.mend(2000);
  const ends = weave.paths.flatMap((path) => [path[0], path[path.length - 1]]);
  const isScattered = random.chance(SCATTERED) || new Set(ends).size < ends.length;
  const cells = isScattered ? random.shuffled(allCells(board)).slice(0, pairs * 2) : ends;
  cells.forEach((cell, index) => (board.clues[cell] = (index >> 1) + 1));
  return board;
}

function randomThread(size: Size, random: Random): Board {
  const board = blankBoard(thread, size);
  const { graph } = board;
  const path = randomFullPath(graph, random);
  const isScattered = random.chance(SCATTERED);
  const used = isScattered ? [] : graph.edgesAlong(path);
  return {
    ...numberAlong(board, isScattered ? random.shuffled(path) : path, random),
    walls: [...graph.from.keys()].filter((edge) => !used.includes(edge) && random.chance(0.1)),
  };
}

/** Holes inside and on the border, corridors and separate pieces all come up. */
function randomShape(genre: Genre, size: Size, random: Random): Board {
  const plain = blankBoard(genre, size);
  const [holeShare, wallShare] = [0.25, 0.2].map((most) =>
    random.chance(0.7) ? most * random.fraction() : 0,
  );
  const holes = allCells(plain).filter(() => random.chance(holeShare));
  const walls = [...plain.graph.from.keys()].filter(() => random.chance(wallShare));
  return holes.length + 2 > plain.clues.length ? plain : blankBoard(genre, size, { holes, walls });
}

function shapedNumberlink(size: Size, random: Random): Board {
  const board = { ...randomShape(numberlink, size, random), cover: random.chance(0.7) };
  const weave = new Weave(
    walledGraph(board),
    random.between(1, Math.ceil(board.clues.length / 5)),
    random,
  );
  if (random.chance(0.7)) weave.mend(2000);
  const ends = weave.paths
    .filter((path) => path.length > 1)
    .flatMap((path) => [path[0], path[path.length - 1]]);
  const isScattered = random.chance(SCATTERED) || ends.length === 0;
  const cells = isScattered
    ? random.shuffled(allCells(board)).slice(0, Math.max(2, ends.length))
    : ends;
  cells.forEach((cell, index) => (board.clues[cell] = (index >> 1) + 1));
  return board;
}

/** Most of a shape's faults are turned into holes, or few boards would have a line through them. */
function shapedThread(size: Size, random: Random): Board {
  const shape = randomShape(thread, size, random);
  const [path, ...rest] = randomCover(walledGraph(shape), 1, random).toSorted(
    (one, other) => other.length - one.length,
  );
  const isScattered = random.chance(SCATTERED) || path.length < 2;
  const holes = [...shape.graph.holes, ...rest.flat()].toSorted((one, other) => one - other);
  const board = isScattered ? shape : withHoles(shape, holes);
  return numberAlong(board, isScattered ? random.shuffled(allCells(board)) : path, random);
}

function numberAlong(board: Board, cells: readonly number[], random: Random): Board {
  const density = 0.35 * random.fraction();
  return withStops(
    board,
    cells.filter((_, index) => index === 0 || index === cells.length - 1 || random.chance(density)),
  );
}

type RandomBoard = (size: Size, random: Random) => Board;

function either(plain: RandomBoard, shaped: RandomBoard): RandomBoard {
  return (size, random) => (random.chance(0.5) ? plain : shaped)(size, random);
}

export const PLAIN_BOARDS: Record<string, RandomBoard> = {
  slitherlink: randomSlitherlink,
  numberlink: randomNumberlink,
  thread: randomThread,
};

/** Half of the Numberlinks and Threads have random walls and holes. */
export const RANDOM_BOARDS: Record<string, RandomBoard> = {
  slitherlink: randomSlitherlink,
  numberlink: either(randomNumberlink, shapedNumberlink),
  thread: either(randomThread, shapedThread),
};

/** Some of a solution's lines and crosses; with no solution, any marks at all. */
export function randomMarks(
  board: Board,
  solution: Marks | undefined,
  share: number,
  random: Random,
): Marks {
  return emptyMarks(board.graph).map((_, edge) => {
    if (!isPassable(board, edge) || !random.chance(solution ? share : share / 3)) return 0;
    return (solution ? solution[edge] === LINE : random.chance(0.5)) ? LINE : CROSS;
  });
}
