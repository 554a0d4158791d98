import { expect, test } from 'vitest';
import { explain, generate, solve, ThroughlineError, type Puzzle } from './index.ts';

function puzzle(genre: string, grid: string[], extras: object = {}): Puzzle {
  return { genre, width: grid[0].split(' ').length, height: grid.length, grid, ...extras };
}

/** A square board that is blank but for some numbers, each given as row, column and number. */
function sparse(genre: string, side: number, ...numbers: number[][]) {
  const cell = (row: number, column: number) =>
    numbers.find((each) => each[0] === row && each[1] === column)?.[2] ?? '.';
  return puzzle(
    genre,
    Array.from({ length: side }, (_, row) =>
      Array.from({ length: side }, (_cell, column) => cell(row, column)).join(' '),
    ),
  );
}

const CORNERS = ['1 . .', '. . .', '. . 2'];

test('a solution is a list of paths, and a loop repeats its first dot', () => {
  expect(JSON.stringify(solve(puzzle('slitherlink', ['4'])).paths)).toBe(
    '[[[0,0],[0,1],[1,1],[1,0],[0,0]]]',
  );
  expect(JSON.stringify(solve(puzzle('thread', ['2 . 1'])).paths)).toBe('[[[0,2],[0,1],[0,0]]]');
  expect(solve(puzzle('slitherlink', ['0'])).paths).toBeNull();
});

test.each([
  [null, /must be a JSON object/],
  [{ genre: 'thread' }, /"width" is missing/],
  [puzzle('sudoku', ['1']), /"sudoku" is not slitherlink, numberlink/],
  [puzzle('slitherlink', ['1 2', '3']), /row 2 has 1 cell, but "width" is 2/],
  [puzzle('slitherlink', ['1'], { height: 2 }), /1 row, but "height" is 2/],
  [puzzle('slitherlink', ['. 5']), /row 1, column 2 holds 5/],
  [puzzle('slitherlink', ['. -1']), /row 1, column 2 holds "-1"/],
  [puzzle('slitherlink', ['. .'], { walls: [[0, 0, 0, 1]] }), /has no walls/],
  [puzzle('slitherlink', ['.'], { width: 1e9 }), /larger than the limit/],
  [puzzle('numberlink', ['1 1 2']), /2 occurs only once/],
  [puzzle('numberlink', ['1 1 1']), /1 occurs 3 times/],
  [puzzle('thread', ['1 . 3']), /2 is missing/],
  [puzzle('thread', ['1 2 2']), /2 occurs twice/],
  [puzzle('thread', CORNERS, { walls: [[0, 0, 1, 1]] }), /not neighbours/],
  [puzzle('thread', CORNERS, { walls: [[0, 2, 0, 3]] }), /outside the board/],
])('%j is refused: %s', (given, message) => {
  for (const read of [solve, explain]) {
    expect(() => read(given as Puzzle)).toThrow(ThroughlineError);
    expect(() => read(given as Puzzle)).toThrow(message);
  }
});

test.each([
  ['slitherlink', {}, [7, 7, 'medium']],
  ['slitherlink', { width: 5, height: 5 }, [5, 5, 'easy']],
  ['slitherlink', { width: 6, height: 4, level: 'easy' }, [6, 4, 'easy']],
  ['numberlink', { width: 7 }, [7, 7, 'medium']],
  ['thread', { level: 'medium' }, [7, 7, 'medium']],
] as const)('generate(%j, %j) makes %j', (genre, options, expected) => {
  const made = generate(genre, { ...options, seed: 'options' });
  expect([made.width, made.height, made.level]).toEqual(expected);
  expect(explain(made).level).toBe(made.level);
});

test.each([
  ['parity', sparse('numberlink', 100, [0, 0, 1], [99, 99, 1])],
  [
    'pairs that cross',
    {
      ...sparse('numberlink', 100, [0, 50, 1], [99, 50, 1], [50, 0, 2], [50, 99, 2]),
      cover: false,
    },
  ],
  [
    'a sealed corner',
    sparse(
      'numberlink',
      100,
      [99, 98, 1],
      [2, 3, 1],
      [98, 99, 2],
      [9, 9, 2],
      [40, 40, 3],
      [60, 61, 3],
      [20, 20, 4],
      [30, 30, 4],
    ),
  ],
  [
    'a sealed block',
    sparse(
      'numberlink',
      100,
      [97, 98, 1],
      [2, 3, 1],
      [97, 99, 2],
      [9, 10, 2],
      [98, 97, 3],
      [20, 21, 3],
      [99, 97, 4],
      [30, 31, 4],
    ),
  ],
  [
    'stretches that cross',
    sparse('thread', 100, [0, 50, 1], [99, 50, 2], [50, 0, 3], [51, 99, 4], [3, 4, 5]),
  ],
  [
    'a sealed cell',
    {
      ...sparse('thread', 100, [0, 0, 1], [99, 0, 2]),
      walls: [
        [99, 99, 99, 98],
        [99, 99, 98, 99],
      ],
    },
  ],
  ['a 3 between two 0s', sparse('slitherlink', 100, [50, 49, 0], [50, 50, 3], [50, 51, 0])],
])('a 100×100 that is impossible by %s takes next to no work', (_, given) => {
  expect(solve(given as Puzzle, { budget: 20_000 }).verdict).toBe('none');
});
