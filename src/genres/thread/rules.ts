import {
  BLANK,
  CELLS,
  cluedCells,
  describeCell,
  walledGraph,
  type Board,
} from '../../core/board.ts';
import {
  occurring,
  SHAPE_NAMES,
  SYMMETRIES,
  type CluePattern,
  type Genre,
  type Preset,
  type Violation,
} from '../../core/genre.ts';
import type { Marks } from '../../core/marks.ts';
import { pathFrom, tracePaths } from '../../core/paths.ts';
import { Random } from '../../core/random.ts';
import { coverByJoining } from '../../engine/making/path-cover.ts';
import { pathViolations, shapeViolations } from '../shared/path-rules.ts';
import { faultForOneLine } from '../shared/pieces.ts';
import { numbering } from './numbering.ts';

const presets: Preset[] = [
  { id: 'easy', title: 'Easy', width: 6, height: 6, level: 'easy' },
  { id: 'medium', title: 'Medium', width: 7, height: 7, level: 'medium' },
  { id: 'hard', title: 'Hard', width: 9, height: 9, level: 'hard' },
];

export function lastNumber(board: Board): number {
  let last = 0;
  for (let cell = 0; cell < board.clues.length; cell++) last = Math.max(last, board.clues[cell]);
  return last;
}

/** The cells of the line that starts at 1. */
export function lineOf(board: Board, marks: Marks): number[] {
  const start = board.clues.indexOf(1);
  return start < 0 ? [] : pathFrom(board.graph, marks, start);
}

/** The board with 1, 2, 3 and so on in these cells, and no other number. */
export function withStops(board: Board, stops: readonly number[]): Board {
  const clues = board.clues.map(() => BLANK);
  stops.forEach((cell, index) => (clues[cell] = index + 1));
  return { ...board, clues };
}

/** The cells that hold numbers, in the order of their numbers. */
export function stopsOf(board: Board): number[] {
  return cluedCells(board).toSorted((first, second) => board.clues[first] - board.clues[second]);
}

function faultInClues(board: Board): string | undefined {
  const { clues } = board;
  const cells = stopsOf(board);
  for (const [index, cell] of cells.entries()) {
    if (clues[cell] === 0)
      return `${describeCell(board, cell)} holds 0, but the numbers start at 1`;
    if (clues[cell] > index + 1)
      return `${index + 1} is missing, and the numbers must run from 1 without a gap`;
    if (clues[cell] <= index) {
      return `${clues[cell]} occurs twice (${describeCell(board, cells[index - 1])}; ${describeCell(board, cell)})`;
    }
  }
  return cells.length < 2
    ? `${cells.length + 1} is missing, and a line needs a start and a finish`
    : undefined;
}

function faultInPattern({ board, places }: CluePattern): string | undefined {
  const given = cluedCells(board);
  const total = given.length + places.length;
  if (total < 2)
    return 'a line needs a start and a finish, so the pattern needs at least two numbers';
  for (const cell of given) {
    const number = board.clues[cell];
    if (number < 1 || number > total)
      return `${describeCell(board, cell)} holds ${number}, but the pattern’s numbers run from 1 to ${total}`;
    if (board.clues.indexOf(number) < cell) return `${number} occurs twice in the pattern`;
  }
  const cause = faultForOneLine(board);
  return cause && `no line can fill the pattern: ${cause}`;
}

function check(board: Board, marks: Marks): Violation[] {
  const { graph, clues } = board;
  const last = lastNumber(board);
  const numbersMet = lineOf(board, marks).filter((cell) => clues[cell] !== BLANK);
  return occurring([
    ...shapeViolations(board, marks),
    {
      rule: 'out-of-order',
      message: 'The line takes a number out of turn.',
      cells: numbersMet.filter((cell, index) => clues[cell] !== index + 1).slice(0, 1),
    },
    ...pathViolations(
      board,
      marks,
      tracePaths(graph, marks),
      (cell) => clues[cell] === 1 || clues[cell] === last,
    ),
  ]);
}

export const thread: Genre = {
  name: 'thread',
  title: 'Thread',
  playsOn: CELLS,
  numbering,
  shaping: {
    faultIn: faultForOneLine,
    suits: (board, name) => coverByJoining(walledGraph(board), 1, new Random(name)).length === 1,
  },
  faultInPattern,
  visitsAll: () => true,
  isStart: ({ clues }, cell) => clues[cell] === 1,
  presets,
  defaultPreset: presets[0],
  // prettier-ignore
  week: [[6, 'easy'], [7, 'easy'], [7, 'medium'], [9, 'medium', 'shaped'], [8, 'hard'], [9, 'hard'], [9, 'expert']],
  limits: {
    longestSide: 12,
    symmetries: SYMMETRIES,
    tilings: ['hexagons'],
    // A diamond's staircases force the line into a ring around it.
    shapes: SHAPE_NAMES.filter((name) => name !== 'diamond'),
    smallest: {
      easy: { side: 4, cells: 16 },
      medium: { side: 5, cells: 25 },
      hard: { side: 5, cells: 36 },
      expert: { side: 6, cells: 49 },
    },
  },
  faultInClues,
  check,
};
