import { expect, test } from 'vitest';
import { explain, generate, solve, type GenerateOptions, type Genre } from '../../index.ts';

const CHECKERED = '? . ? . ? .\n. 3 . ? . ?\n? . ? . ? .\n. ? . ? . ?\n? . ? . 0 .\n. ? . ? . ?';
const WALLED = '? . . . . ?\n. ? ._ ._ ? .\n. . ? 4 . .\n. . ? ? . .\n. ? . . ? .\n? . . . . ?';

test.each([
  ['slitherlink', CHECKERED, undefined],
  ['slitherlink', CHECKERED, 'easy'],
  ['slitherlink', CHECKERED, 'medium'],
  ['thread', WALLED, undefined],
  ['thread', WALLED, 'medium'],
] as const)('a %s pattern keeps its numbers, blanks and walls (%#)', (genre, pattern, level) => {
  const puzzle = generate(genre, { pattern, level, seed: 'pattern' });
  expect(puzzle.grid.join('\n')).toMatch(
    new RegExp(`^${pattern.replaceAll('_', '').replaceAll('.', '\\.').replaceAll('?', '\\d+')}$`),
  );
  expect(puzzle.walls ?? []).toEqual(
    genre === 'thread'
      ? [
          [1, 2, 2, 2],
          [1, 3, 2, 3],
        ]
      : [],
  );
  expect(solve(puzzle).verdict).toBe('unique');
  expect([explain(puzzle).level, puzzle.level]).toEqual([
    level ?? puzzle.level,
    level ?? puzzle.level,
  ]);
  expect(generate(genre, { pattern, level, seed: 'pattern' })).toEqual(puzzle);
});

test.each([
  ['without spaces', CHECKERED.replaceAll(' ', '')],
  [
    'from a spreadsheet',
    `\uFEFF${CHECKERED.replaceAll('.', '').replaceAll(' ', ',').replaceAll('\n', '\r\n')}\r\n`,
  ],
  ['under a title', `Slitherlink for Sunday\n${CHECKERED}\n`],
])('a pattern reads the same %s', (_, pattern) => {
  expect(generate('slitherlink', { pattern, seed: 'a' })).toEqual(
    generate('slitherlink', { pattern: CHECKERED, seed: 'a' }),
  );
});

test.each<[Genre, GenerateOptions, RegExp]>([
  ['numberlink', { pattern: CHECKERED }, /no patterns/],
  ['slitherlink', { pattern: WALLED }, /no walls/],
  ['slitherlink', { pattern: `Thread\n${CHECKERED}` }, /for Thread/],
  ['slitherlink', { pattern: '. . .\n. 3 .\n. . .' }, /no \?/],
  ['slitherlink', { pattern: CHECKERED, width: 7 }, /is 6×6/],
  ['slitherlink', { pattern: CHECKERED, symmetry: 'mirror' }, /no symmetry/],
  ['slitherlink', { pattern: '0 3 0\n. ? .\n? . ?' }, /contradict/],
  ['thread', { pattern: WALLED.replace('4', '40') }, /from 1 to 12/],
  ['thread', { pattern: WALLED.replace('?', '4') }, /4 occurs twice/],
])('a bad pattern is refused with its cause (%#)', (genre, options, cause) => {
  expect(() => generate(genre, options)).toThrow(cause);
});
