import { describe, expect, test } from 'vitest';
import { agrees, allSolutions } from '../../../test/support/brute-force.ts';
import { RANDOM_BOARDS, randomMarks } from '../../../test/support/random-boards.ts';
import { BLANK, blankBoard, cluedCells, DOTS } from '../../core/board.ts';
import { Budget } from '../../core/budget.ts';
import { Random } from '../../core/random.ts';
import { engineFor, ENGINES } from '../../frontends/library/engines.ts';
import { generate } from '../making/generate.ts';
import { countByFrontiers, countSolutions } from './count.ts';

const ROUNDS = Number(process.env.THROUGHLINE_ROUNDS ?? 1);
const slitherlink = engineFor('slitherlink');
const thread = engineFor('thread');
const empty = (width: number, height = width) => blankBoard(slitherlink.genre, { width, height });

test('loops on an empty board have their known counts', () => {
  const known =
    '1 13 213 9349 1222363 487150371 603841648931 2318527339461265 27359264067916806101';
  const counts = known
    .split(' ')
    .map((_, index) => countSolutions(slitherlink, empty(index + 1), new Budget()));
  expect(counts.join(' ')).toBe(known);
});

test.each([
  [3, 2n],
  [5, 104n],
  [7, 111712n],
  [9, 2688307514n],
])('full paths between opposite corners at side %i have their known count', (side, paths) => {
  for (const [engine, last] of [
    [thread, 2],
    [engineFor('numberlink'), 1],
  ] as const) {
    const board = blankBoard(engine.genre, { width: side, height: side });
    [board.clues[0], board.clues[side * side - 1]] = [1, last];
    expect(countSolutions(engine, board, new Budget())).toBe(paths);
  }
});

test('a count of over a hundred bits is exact, whichever way the board lies', () => {
  // On two rows, a loop is a run of columns, each with its top, its bottom or both inside.
  let [both, one, loops] = [0n, 0n, 0n];
  for (let column = 0; column < 100; column++) {
    [both, one] = [1n + both + 2n * one, 1n + both + one];
    loops += both + 2n * one;
  }
  expect(countByFrontiers(slitherlink, empty(100, 2), new Budget())).toBe(loops);
  expect(countByFrontiers(slitherlink, empty(2, 100), new Budget())).toBe(loops);
});

test('running out of memory or of budget is said, and is never a count', () => {
  expect(countByFrontiers(slitherlink, empty(12), new Budget(), undefined, 1e5)).toBe(
    'out-of-memory',
  );
  expect(countSolutions(slitherlink, empty(12), new Budget(1e5))).toBe('out-of-budget');
  expect(countSolutions(slitherlink, empty(30), new Budget())).toBe('out-of-memory');
});

test('a board too wide to sweep bare is counted when most of it is forced', () => {
  const { board } = generate(slitherlink, { width: 30, height: 25, level: 'hard' }, 'wide');
  for (const cell of cluedCells(board).slice(0, 6)) board.clues[cell] = BLANK;
  const { solutions } = slitherlink.search(board, new Budget());
  expect(solutions).toHaveLength(2);
  expect(countSolutions(slitherlink, board, new Budget())).toBeGreaterThanOrEqual(2n);
});

describe.each(ENGINES)('$genre.title', (engine) => {
  const { name, playsOn } = engine.genre;

  test('counts agree with brute force, on bare boards and with marks given', () => {
    const random = new Random(`count ${name}`);
    let most = 0;
    for (let round = 0; round < 200 * ROUNDS; round++) {
      const width = random.between(1, 6);
      const tallest = Math.min(6, Math.floor((playsOn === DOTS ? 12 : 20) / width));
      const height = random.between(width === 1 ? 2 : 1, tallest);
      const board = RANDOM_BOARDS[name]({ width, height }, random);
      const all = allSolutions(board);
      const given = randomMarks(board, all.at(0), 0.15, random);
      expect([
        countSolutions(engine, board, new Budget()),
        countSolutions({ ...engine, counting: undefined }, board, new Budget()),
        countByFrontiers(engine, board, new Budget()),
        countByFrontiers(engine, board, new Budget(), given),
      ]).toEqual(
        [all, all, all, all.filter((each) => agrees(each, given))].map(({ length }) =>
          BigInt(length),
        ),
      );
      most = Math.max(most, all.length);
    }
    expect(most).toBeGreaterThan(8);
  });

  test.runIf(engine.counting)('merging frontiers agrees with the solver on larger boards', () => {
    const random = new Random(`count and search ${name}`);
    const seen = new Set();
    for (let round = 0; round < 150 * ROUNDS; round++) {
      const size = { width: random.between(4, 8), height: random.between(4, 8) };
      const board = RANDOM_BOARDS[name](size, random);
      const count = countByFrontiers(engine, board, new Budget());
      const { verdict } = engine.search(board, new Budget());
      expect(verdict).toBe(['none', 'unique', 'multiple'][Math.min(Number(count), 2)]);
      expect(countSolutions(engine, board, new Budget())).toBe(count);
      seen.add(verdict);
    }
    expect(seen.size).toBe(3);
  });
});
