import {
  allCells,
  blankBoard,
  isPassable,
  tiledBoard,
  walledGraph,
  withConnectors,
  withHoles,
  type Board,
} from '../../src/core/board.ts';
import type { Genre } from '../../src/core/genre.ts';
import { CROSS, emptyMarks, LINE, type Marks } from '../../src/core/marks.ts';
import type { Random } from '../../src/core/random.ts';
import { TILING_NAMES } from '../../src/grid/tilings/names.ts';
import { randomPiece } from './tiled-boards.ts';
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
  return withPairs(randomShape(numberlink, size, random), random);
}

function withPairs(blank: Board, random: Random): Board {
  const board = { ...blank, cover: random.chance(0.7) };
  const weave = new Weave(
    walledGraph(board),
    random.between(1, Math.ceil(board.clues.length / 5)),
    random,
  );
  if (random.chance(0.7)) weave.mend(2000);
  const ends = weave.paths
    .filter((path) => path.length > 1)
    .flatMap((path) => [path[0], path[path.length - 1]]);
  const free = allCells(board).filter((cell) => !board.graph.isLane(cell));
  const isScattered =
    random.chance(SCATTERED) || ends.length === 0 || ends.some((end) => !free.includes(end));
  const cells = isScattered
    ? random.shuffled(free).slice(0, Math.max(2, Math.min(ends.length, free.length & ~1)))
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

function withRandomWalls(board: Board, random: Random): Board {
  const share = random.chance(0.5) ? 0.15 * random.fraction() : 0;
  return { ...board, walls: [...board.graph.from.keys()].filter(() => random.chance(share)) };
}

/** Bridges may stand on the border or side by side, and warps may end at them, at holes or behind walls. */
function withRandomConnectors(random: Random): Board {
  const size = { width: random.between(3, 4), height: random.between(2, 4) };
  const plain = blankBoard(numberlink, size);
  const holes = random
    .shuffled(allCells(plain))
    .slice(0, random.pick([0, 0, 1, 2]))
    .toSorted((one, other) => one - other);
  const board = withHoles(plain, holes);
  const share = random.pick([0, 0.2, 0.6]);
  const warps = [...Array(size.height + (size.height > 2 ? size.width : 0)).keys()].filter(() =>
    random.chance(share),
  );
  const bridges = allCells(board)
    .filter((cell) => random.chance(board.graph.degrees[cell] === 4 ? 0.35 : 0.03))
    .slice(0, 2);
  return withRandomWalls(withConnectors(board, { bridges, warps }), random);
}

/** Mostly hexagons. One cell may be missing, which can leave a gap or several pieces. */
function randomCells(genre: Genre, random: Random): Board {
  const tiling = random.chance(0.7) ? 'hexagons' : random.pick(TILING_NAMES);
  const { dots, cells } = randomPiece(tiling, random.between(6, 13), random);
  const gone = random.chance(0.3) ? random.below(cells.length) : -1;
  return withRandomWalls(
    tiledBoard(genre, { dots, cells: cells.filter((_, cell) => cell !== gone) }),
    random,
  );
}

/** Small boards of the kinds that are not flat squares. */
export const OTHER_BOARDS: Record<string, (random: Random) => Board> = {
  'Numberlink with bridges and warps': (random) => withPairs(withRandomConnectors(random), random),
  'Numberlink on tilings': (random) => withPairs(randomCells(numberlink, random), random),
  'Thread on tilings'(random) {
    const board = randomCells(thread, random);
    const [path, second] = randomCover(walledGraph(board), 1, random);
    const cells = second || random.chance(SCATTERED) ? random.shuffled(allCells(board)) : path;
    return withStops(
      board,
      cells.filter((_, index) => index === 0 || index === cells.length - 1 || random.chance(0.5)),
    );
  },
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
