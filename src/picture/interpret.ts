// Makes a puzzle of what a grid shows, and says which cells it is not sure of.
import { blankBoard, type Board } from '../core/board.ts';
import { Budget } from '../core/budget.ts';
import type { Genre } from '../core/genre.ts';
import { differences } from '../core/marks.ts';
import type { Engine } from '../engine/engine.ts';
import type { SearchResult } from '../engine/search/solutions.ts';
import { samplerOf, type Grid } from './grid.ts';
import { findHoles } from './holes.ts';
import { offenders, type Labels } from './labels.ts';
import type { Pixels } from './pixels.ts';
import type { Candidate, Scene } from './scene.ts';
import { readSides, UNSURE_WEIGHTS, WALL_WEIGHT, type InnerSide } from './walls.ts';

/** Why a reading is in doubt. */
export type Doubt = 'unclear' | 'against-rules' | 'no-solution' | 'several-solutions';

export interface PictureReading {
  /** If it is in doubt, its clues may break the rules. */
  readonly board: Board;
  readonly grid: Grid;
  readonly doubtful: readonly number[];
  /** Those of them that are hard to read, whatever the rules say. */
  readonly unclear: readonly number[];
  readonly doubt: Doubt | undefined;
  /** For each cell with a clue, the numbers that it may be, likeliest first. */
  readonly guesses: ReadonlyMap<number, readonly number[]>;
}

/** About half a second. A published puzzle needs far less. */
const CHECK_BUDGET = 3_000_000;
/** A clue is in doubt under the first chance if the puzzle has one solution, and otherwise under the second. */
const [CONFIRMED_CHANCE, UNCONFIRMED_CHANCE] = [0.1, 0.9];
const MOST_SUSPECTS = 3;

function boardOf(
  genre: Genre,
  grid: Grid,
  labels: Labels,
  sides: readonly InnerSide[],
  holes: readonly number[],
): Board {
  const board = blankBoard(genre, grid, { holes });
  for (const [cell, [{ number }]] of labels) board.clues[cell] = number;
  const { lattice } = board;
  const walls = sides
    .filter(({ weight }) => weight >= WALL_WEIGHT)
    .map(({ cells }) => lattice.rectangle.edgeBetween(...cells));
  return {
    ...board,
    walls: walls.filter((wall) => lattice.isOpen(wall)).toSorted((first, second) => first - second),
  };
}

/** Where two solutions part, which is where a clue or a wall may have been missed. */
function cellsBetween({ lattice, width, height }: Board, { solutions }: SearchResult): number[] {
  const cells = differences(solutions[0], solutions[1]).map((edge) => {
    const vertex = lattice.from[edge];
    return (
      Math.min(lattice.row(vertex), height - 1) * width +
      Math.min(lattice.column(vertex), width - 1)
    );
  });
  return [...new Set(cells)];
}

/**
 * A picture does not say whether a tint means a hole, or whether cells may stay empty, so the first board with one solution is taken.
 * There is no result if the clues break the rules.
 */
function likeliest(
  engine: Engine,
  boards: readonly Board[],
): { board: Board; result?: SearchResult } {
  const { genre } = engine;
  if (genre.faultInClues(boards[0]) !== undefined) return { board: boards[0] };
  const relaxed = genre.extras.includes('cover')
    ? boards.map((board) => ({ ...board, cover: false }))
    : [];
  const checked: { board: Board; result: SearchResult }[] = [];
  for (const board of [...boards, ...relaxed]) {
    const result = engine.search(board, new Budget(CHECK_BUDGET));
    if (result.verdict === 'unique') return { board, result };
    checked.push({ board, result });
  }
  const rank = ({ result }: (typeof checked)[number]): number =>
    ['unknown', 'multiple', 'none'].indexOf(result.verdict);
  return checked.toSorted((first, second) => rank(first) - rank(second))[0];
}

export interface CheckedReading extends PictureReading {
  /** Whether a player has drawn paths through its cells. */
  readonly hasPaths: boolean;
}

function readingOf(
  pixels: Pixels,
  { grid, cells }: Scene,
  { engine, labels }: Candidate,
): CheckedReading {
  const { genre } = engine;
  const sample = samplerOf(pixels, grid);
  const isShaped = genre.extras.includes('walls') && grid.look === 'ruled';
  const sides = isShaped ? readSides(sample, grid, cells) : [];
  const holeLists = isShaped ? findHoles(sample, grid, cells, sides, [...labels.keys()]) : [[]];
  const tinted = holeLists[holeLists.length - 1].filter((cell) => !holeLists[0].includes(cell));
  const wrong = offenders(labels, genre);

  const { board, result } = likeliest(
    engine,
    holeLists.map((holes) => boardOf(genre, grid, labels, sides, holes)),
  );

  const isConfirmed = result?.verdict === 'unique';
  const chanceAt = (cell: number): number => labels.get(cell)?.[0].chance ?? 1;
  const unclear = [
    ...[...labels.keys()].filter(
      (cell) => chanceAt(cell) < (isConfirmed ? CONFIRMED_CHANCE : UNCONFIRMED_CHANCE),
    ),
    // A Slitherlink can lose a clue and keep its one solution. In the other genres the numbers would not add up.
    ...[...cells.keys()].filter(
      (cell) =>
        cells[cell].isIllegible &&
        !labels.has(cell) &&
        (!isConfirmed || genre.numbers === 'counts'),
    ),
    ...(isConfirmed ? [] : tinted),
    // A wall too many can leave the one solution as it is, but a wall too few seldom does.
    ...sides
      .filter(
        ({ weight }) =>
          weight >= (isConfirmed ? WALL_WEIGHT : UNSURE_WEIGHTS[0]) && weight < UNSURE_WEIGHTS[1],
      )
      .filter((side) => !side.cells.some((cell) => board.lattice.isHole(cell)))
      .map((side) => side.cells[0]),
  ];
  const doubt: Doubt | undefined = !result
    ? 'against-rules'
    : {
        unique: undefined,
        unknown: undefined,
        none: 'no-solution' as const,
        multiple: 'several-solutions' as const,
      }[result.verdict];
  const doubtful = new Set([...wrong, ...unclear]);
  if (doubt && doubtful.size === 0) {
    const suspects =
      result?.verdict === 'multiple'
        ? cellsBetween(board, result)
        : [...labels.keys()].toSorted((first, second) => chanceAt(first) - chanceAt(second));
    for (const cell of suspects.slice(0, MOST_SUSPECTS)) doubtful.add(cell);
  }
  return {
    board,
    grid,
    doubtful: [...doubtful].toSorted((first, second) => first - second),
    unclear,
    doubt: doubt ?? (doubtful.size > 0 ? 'unclear' : undefined),
    guesses: new Map(
      [...labels].map(([cell, guesses]) => [cell, guesses.map(({ number }) => number)]),
    ),
    hasPaths: sides.some(({ isCrossed }) => isCrossed),
  };
}

/** The likeliest reading, unless one that is nearly as likely is free of doubt. */
export function interpret(pixels: Pixels, scene: Scene): CheckedReading {
  const [best, ...others] = scene.candidates;
  const first = readingOf(pixels, scene, best);
  if (!first.doubt) return first;
  const rivals = others.filter(({ fit }) => fit > best.fit * 0.85);
  return (
    rivals.map((rival) => readingOf(pixels, scene, rival)).find(({ doubt }) => !doubt) ?? first
  );
}
