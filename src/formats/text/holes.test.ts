import { expect, test } from 'vitest';
import { check, format, parse, parseAll, type Puzzle } from '../../index.ts';

const RING: Puzzle = { genre: 'thread', width: 3, height: 3, grid: ['1 2 .', '. # .', '. . .'] };

test.each([
  ['a row with a blank', '# . 1\n. . .\n1 . #', ['# . 1', '. . .', '1 . #']],
  ['cells that stand together', '#.A\n...\nA.#', ['# . 1', '. . .', '1 . #']],
  ['a spreadsheet’s empty fields', '#,,1\n,,\n1,,#', ['# . 1', '. . .', '1 . #']],
  ['empty fields around its holes', '1\t\t1\n\t#\t\n#\t\t', ['1 . 1', '. # .', '# . .']],
  ['a row that the puzzle needs', '# 1 2\n. . .\n1 . 2', ['# 1 2', '. . .', '1 . 2']],
  ['a row of holes under a size line', '3x3\n1 . 1\n# # #\n2 . 2', ['1 . 1', '# # #', '2 . 2']],
  ['a size line above a gap', '3x3\n\n# # #\n1 . 1\n2 . 2', ['# # #', '1 . 1', '2 . 2']],
  ['a title and a comment', '# by me\nMy puzzle\n\n# . 1\n1 . .', ['# . 1', '1 . .']],
  ['only such rows', '# . 1\n# 1 .', ['# . 1', '# 1 .']],
  ['a comment of other words', '1 . 1\n# a b\n2 . 2', ['1 . 1', '2 . 2']],
  ['a comment of numbers', '# 2026 12 30\n1 . 1\n2 . 2', ['1 . 1', '2 . 2']],
  ['a rule of hashes', '##########\n1.1\n2.2\n#----------', ['1 . 1', '2 . 2']],
])('a line that starts with # is read rightly with %s', (_, text, grid) => {
  expect(parse(text, { genre: 'numberlink' }).grid).toEqual(grid);
});

test.each([
  ['1 . 1\n# 3 . 3\n2 . 2', /row 2 has 4 cells/],
  ['# 3 4\n1 . 1\n2 . 2', /3 occurs only once/],
  ['###\n1.1\n2.2', /"###" may or may not be part/],
])('a line that could be a row is not dropped as a comment: %j', (text, cause) => {
  expect(() => parseAll(text, { genre: 'numberlink' })).toThrow(cause);
});

test('a Slitherlink with a hole is refused in every format that could write one', () => {
  const json = JSON.stringify({ genre: 'slitherlink', width: 2, height: 2, grid: ['3 .', '. #'] });
  for (const text of [
    json,
    'Slitherlink\n\n3 . .\n. # .',
    'Slitherlink\n\n# . 3\n. . .',
    '#/p1/slitherlink/2x2.holes=c1/3c',
  ])
    expect(() => parse(text), text).toThrow(/is a hole \(#\), but Slitherlink has no holes/);
});

test('a link names its holes, and a damaged list of them is refused', () => {
  expect(format(RING, 'link')).toMatch(/p1\/thread\/3x3\.holes=d1d\/12g$/);
  expect(() => parse('#/p1/thread/3x3.holes=1h/12g')).toThrow('is a hole, but has a number');
  expect(() => parse('#/p1/thread/3x3.holes=d2d/12g')).toThrow('list of holes is damaged');
});

test('the checker names a line that goes into a hole or through a Numberlink’s wall', () => {
  const rulesBroken = (puzzle: Puzzle) =>
    check(puzzle, { lines: [[0, 1, 1, 1]] }).violations.map(({ rule }) => rule);
  expect(rulesBroken(RING)).toContain('hole');
  const walled: Puzzle = {
    genre: 'numberlink',
    width: 2,
    height: 2,
    grid: ['. 1', '. 1'],
    walls: [[0, 1, 1, 1]],
  };
  expect(rulesBroken(walled)).toContain('wall');
  expect(() => format(walled, 'puzzlink')).toThrow('cannot hold a Numberlink’s walls or holes');
});
