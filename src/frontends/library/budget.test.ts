import { describe, expect, test } from 'vitest';
import { explain, hint, type Puzzle } from '../../index.ts';

/** A Thread that snakes row by row. It has a number in every so many cells, and may have walls that leave no other way. */
function snake(side: number, every: number, isWalled: boolean): Puzzle {
  const last = side * side - 1;
  const grid = Array.from({ length: side }, (_row, row) =>
    Array.from({ length: side }, (_column, column) => {
      const place = row * side + (row % 2 ? side - 1 - column : column);
      return place % every === 0 || place === last ? Math.ceil(place / every) + 1 : '.';
    }).join(' '),
  );
  const walls = grid
    .slice(1)
    .flatMap((_, row) =>
      grid.flatMap((_cell, column) =>
        column === (row % 2 ? 0 : side - 1) ? [] : [[row, column, row + 1, column]],
      ),
    );
  return { genre: 'thread', width: side, height: side, grid, ...(isWalled && { walls }) } as Puzzle;
}

function blank(genre: Puzzle['genre'], corners: readonly string[]): Puzzle {
  const row = (first: string, last: string) => `${first} ${'. '.repeat(98)}${last}`;
  const grid = [
    row(corners[0], corners[1]),
    ...Array.from({ length: 98 }, () => row('.', '.')),
    row(corners[2], corners[3]),
  ];
  return { genre, width: 100, height: 100, grid };
}

describe.each([
  ['a snake with many numbers', snake(100, 3, false)],
  ['a corridor', snake(100, 100_000, true)],
  ['an open Numberlink', blank('numberlink', ['1', '1', '2', '2'])],
  ['an open Slitherlink', blank('slitherlink', ['3', '3', '3', '3'])],
])('on %s of 100×100', (_, puzzle) => {
  test.each([1, 1000, 1_000_000])('a budget of %i bounds the size of an explanation', (budget) => {
    const { steps, finished, reason } = explain(puzzle, { budget });
    const size = steps.reduce((sum, { evidence }) => sum + 1 + evidence.edges.length, 0);
    expect(size).toBeLessThanOrEqual(budget / 10 + 10);
    if (!finished) expect(reason).toBe('out-of-budget');
  });

  test('the least budget gives no hint, and says why', () => {
    expect(hint(puzzle, [], { budget: 1 })).toMatchObject({
      kind: 'stuck',
      reason: 'out-of-budget',
    });
  });
});

test('a Thread that has strayed gets an answer, whatever the search has had time to tell', () => {
  const puzzle = {
    genre: 'thread',
    width: 5,
    height: 3,
    grid: ['. . . . 2', '3 4 . . .', '5 . . . 1'],
  } as Puzzle;
  for (let budget = 1; budget < 100_000; budget = Math.ceil(budget * 1.2)) {
    const { kind } = hint(
      puzzle,
      [
        [
          [2, 4],
          [1, 4],
          [1, 3],
        ],
      ],
      { budget },
    );
    expect(['mistake', 'stuck', 'impossible']).toContain(kind);
  }
});
