import { expect, test } from 'vitest';
import { casesIn, TYPED_REFUSALS } from '../../test/support/cases.ts';
import { RANDOM_BOARDS } from '../../test/support/random-boards.ts';
import { inRandomStyle, LAYOUTS } from '../../test/support/text-styles.ts';
import { Random } from '../core/random.ts';
import type { GenreName } from '../genres/engines.ts';
import { format, parse, parseAll, solve } from '../index.ts';
import { writePuzzle } from './json.ts';
import { attempt } from './reading.ts';

const ROUNDS = Number(process.env.THROUGHLINE_ROUNDS ?? 1);
const GENRES = ['slitherlink', 'numberlink', 'thread'] as const;

const LOOP = '1..3/..31/..../3.3.';
const LINE = '1../.../3.2';

/** Each board as its rows with slashes between, and the warnings. */
function read(text: string, genre?: GenreName) {
  const warnings: string[] = [];
  const puzzles = parseAll(text, { genre, onWarning: (message) => warnings.push(message) });
  const boards = puzzles.map(({ grid }) => grid.join('/').replaceAll(' ', '')).join(' ');
  return { boards, warnings: warnings.join('\n') };
}

test.each(casesIn('typed'))(
  '$name',
  ({ name, text, genre, puzzle, verdict, refused, orRefused }) => {
    if (name in TYPED_REFUSALS) {
      expect(refused ?? orRefused).toBe(true);
      return expect(() => parse(text, { genre })).toThrow(TYPED_REFUSALS[name]);
    }
    expect(parse(text, { genre })).toEqual(puzzle);
    expect(solve(puzzle).verdict).toBe(verdict);
  },
);

test.each(Object.keys(LAYOUTS))('a random puzzle, %s, is read as itself or refused', (layout) => {
  const random = new Random(`styles ${layout}`);
  const outcomes = Array.from({ length: 60 * ROUNDS }, () => {
    const genre = random.pick(GENRES);
    const width = random.between(4, 9);
    const height = layout === 'on one line' ? width : random.between(4, 9);
    const { grid } = writePuzzle(RANDOM_BOARDS[genre]({ width, height }, random));
    // Some rows that begin with holes are comments by rule, so the first column has none.
    const puzzle = { genre, width, height, grid: grid.map((row) => row.replace(/^#/, '.')) };
    const text = inRandomStyle(puzzle, layout, random);
    const [given, guessed] = [genre, undefined].map((each) =>
      attempt(() => parseAll(text, { genre: each })),
    );
    for (const each of [given, guessed])
      if (!(each instanceof Error)) expect(each, text).toEqual([puzzle]);
    return !(given instanceof Error);
  });
  expect(outcomes.filter(Boolean).length / outcomes.length).toBeGreaterThan(0.9);
});

test.each([
  '> 1 . . 3\n> . . 3 1\n> . . . .\n> 3 . 3 .',
  'puzzle = """\n1..3\n..31\n....\n3.3.\n"""',
  'rows 4\ncols 4\n1..3\n..31\n....\n3.3.',
  '=======\nSunday\n=======\n1..3\n..31\n....\n3.3.',
  '4\n4\n1 . . 3\n. . 3 1\n. . . .\n3 . 3 .',
  'Puzzle 12\n4 4\n1 . . 3\n. . 3 1\n. . . .\n3 . 3 .',
  '[[1,undefined,undefined,3],[undefined,undefined,3,1],[undefined,undefined,undefined,undefined],[3,undefined,3,undefined]]',
  '| Col 1 | Col 2 | Col 3 | Col 4 |\n|-|-|-|-|\n|1| | |3|\n| | |3|1|\n| | | | |\n|3| |3| |',
  '4\n\n1..3\n..31\n....\n3.3.',
  'int grid[4][4] = {\n{1,-1,-1,3},\n{-1,-1,3,1}, // here\n\n{-1,-1,-1,-1},\n{3,-1,3,-1}\n};',
  'array([[ 1., nan, nan,  3.],\n [nan, nan,  3.,  1.],\n [nan, nan, nan, nan],\n [ 3., nan,  3., nan]])',
  '["1..3", "..31", "....", "3.3."]',
  '[1][ ][ ][3]\n[ ][ ][3][1]\n[ ][ ][ ][ ]\n[3][ ][3][ ]',
  '1..3/..31/..../3.3.',
  'Row 1: 1 . . 3\nRow 2: . . 3 1\nRow 3: . . . .\nRow 4: 3 . 3 .',
  '+----+\n|1..3|\n|..31|\n|....|\n|3.3.|\n+----+',
  '| 1 | | | 3 |\n|---|---|---|---|\n| | | 3 | 1 |\n| | | | |\n| 3 | | 3 | |',
  '1,,,3;\n,,3,1;\n,,,;\n3,,3,;',
  '{"grid":[[1,null,null,3],[null,null,3,1],[null,null,null,null],[3,null,3,null]]}',
  '# type: square\n# fill: true\n1..3\n..31\n....\n3.3.',
])('%j is read with nothing to warn of', (text) => {
  expect(read(text, 'slitherlink')).toEqual({ boards: LOOP, warnings: '' });
});

test.each<[string, GenreName | undefined, string, RegExp]>([
  [
    'Help?\n1..3\n..31\n....\n3.3.\nThanks a lot',
    'slitherlink',
    LOOP,
    /"Thanks a lot", under the grid/,
  ],
  ['17\n\n1..3\n..31\n....\n3.3.', 'slitherlink', LOOP, /17 is taken for the puzzle’s number/],
  ['2024\n1..3\n..31\n....\n3.3.', 'slitherlink', LOOP, /2024 is taken for a title/],
  ['2021\n\n1..3\n..31\n....\n3.3.', 'slitherlink', LOOP, /2021 is taken for the puzzle’s number/],
  ['2021\n1..3\n..31\n3.3.', 'slitherlink', '2021/1..3/..31/3.3.', /a year or a row/],
  ['1..\n...\n3.2\n\nSolution:\n123\n894\n765', 'thread', LINE, /solution under the grid/],
  ['1..\n...\n3.2\nAnswer\n\n123\n894\n765', 'thread', LINE, /solution under the grid/],
  ['Answer 1\n12\n43\n\nAnswer 2\n14\n23', 'thread', '12/43 14/23', /^$/],
  ['4 4 6\n1..3\n..31\n....\n3.3.\n\n0 0 0', 'slitherlink', LOOP, /"0 0 0", under the grid/],
  ['4 1 . . 3 . . 3 1 . . . . 3 . 3 .', 'slitherlink', LOOP, /4 wide and 4 high/],
  ['Easy\n1..3\n\n..31\n\n....\n\n3.3.', 'slitherlink', LOOP, /one grid/],
  ['1\t\t\t3\n\n\t\t3\t1\n\n\t\t\t\n\n3\t\t3\t', 'slitherlink', LOOP, /one grid/],
  ['====\n1--3\n--31\n3-3-\n----\n====', 'slitherlink', '1..3/..31/3.3./....', /line of =/],
  ['____\n1--3\n--31\n----\n3-3-\n____', 'slitherlink', LOOP, /line of _/],
  ['# x\n3 2\n33.\n...\n\n...\n...\n...', 'slitherlink', '33./...', /edges/],
  ['4 3\nxABC\nAxxx\nxBCx', 'numberlink', '.123/1.../.23.', /"x" is taken for a blank/],
  ['# 1 0 1\n2 0 0 #\n3 3 2 #', 'numberlink', '#1.1/2..#/332#', /"0" is taken for a blank/],
  [
    ['1', '2', '3', '', '3', '2', '1']
      .map((clue) => `. . . . .\n${clue && ` ${clue}`}\n`)
      .join('') + '. . . . .',
    'slitherlink',
    '1.../2.../3.../..../3.../2.../1...',
    /a row without clues/,
  ],
  ['1 . 2\n\n1 . 2\n\n2 . 1', 'thread', '1.2 1.2 2.1', /^$/],
  ['A..A\n\nB..B', undefined, '1..1 1..1', /^$/],
  ['323\n\n3.3', 'slitherlink', '323 3.3', /^$/],
  ['1 . . . . . . . 2', 'thread', '1.......2', /9 wide and 1 high/],
  ['444\n444', 'slitherlink', '444/444', /^$/],
  ['000\n003', undefined, '000/003', /^$/],
  ['Easy 5x5\n\n1..3\n..31\n....\n3.3.', 'slitherlink', LOOP, /title says 5×5/],
  ['1443\n4431\n4444\n3434', 'slitherlink', LOOP, /"4" is taken for a blank/],
  ['4x4:1..3..31....3.3.', 'slitherlink', LOOP, /4 wide and 4 high/],
  ['[\n"1  3",\n"  31",\n"    ",\n"3 3 "\n]', 'slitherlink', LOOP, /spaces are taken for blanks/],
  [
    '  A B C D\n1 1 . . 3\n2 . . 3 1\n3 . . . .\n4 3 . 3 .',
    'slitherlink',
    LOOP,
    /top and the left/,
  ],
  ['1 2 3 4\n-------\n1 . . 3\n. . 3 1\n. . . .\n3 . 3 .', 'slitherlink', LOOP, /first row/],
  [
    '1 2 3\n. 0 .',
    'slitherlink',
    '123/.0.',
    /could be clues or labels; the board is taken to be 3 wide and 2 high/,
  ],
  ['+-+-+ +\n|3 3|\n+-+-+ +', 'slitherlink', '33.', /lines drawn on the board are left out/],
  ['Zip\n1 0 0\n0 0 0\n3 0 2', undefined, LINE, /"0" is taken for a blank/],
  ['# 0 0\n1 0 0\n0 0 2', 'thread', '#../1../..2', /"0" is taken for a blank/],
  ['1..\n\n...\n\n3.2\n\n\n\n1..\n\n...\n\n3.2', 'thread', `${LINE} ${LINE}`, /line 9: .*one grid/],
  ['2\n3 2\nA.A\nB.B\n3 2\nA..\nABB\n0 0', undefined, '1.1/2.2 1../122', /^line 5: "0 0"/],
  ['Level 1\nA.A\nB.B\nLevel 2\nA..\nABB', undefined, '1.1/2.2 1../122', /^$/],
  ['Abc\nAbc\n1.1', 'numberlink', '234/234/1.1', /^$/],
  ['Easy\nA..A\nB..B', undefined, '1..1/2..2', /^$/],
  ['1 2 3 4 5\n5 4 3 2 1', undefined, '12345/54321', /^$/],
  ['1..\n2#3\n...', 'thread', '1../2#3/...', /^$/],
  ['slither/3/2/8', undefined, '3../...', /cut short/],
  ['slither/3/2/8cg=\nslither/2/1/', undefined, '3.2/... ..', /^$/],
  [
    'https://example.org/penpa-edit/#m=edit&p=https%3A%2F%2Fpuzz.link%2Fp%3Fslither%2F3%2F2%2F8cg',
    undefined,
    '3.2/...',
    /^$/,
  ],
  [
    '3:2,0,1,2;0,1,2;3,4,5\n3,0,2,2,,4,;0,1,2,5;3,6,7,8',
    undefined,
    '1.1/2.2 1../2#1/..2',
    /solution is left out/,
  ],
  ['SIZE 3X2\nLINE_NUM 1\n\nLINE#1 (0,0)-(2,1)', undefined, '1../..1', /^$/],
  [
    '[setup]\npuzzle = arukone\n\n[problem]\nA - A\n\n[solution]\ne ew w\n\n[end]',
    undefined,
    '1.1',
    /solution is left out/,
  ],
])('%j as %s is %s', (text, genre, boards, warning) => {
  expect(read(text, genre)).toEqual({ boards, warnings: expect.stringMatching(warning) });
});

test('walls and the rule come through from a drawing, a level pack and a header', () => {
  const drawing = '+---+---+\n| 1 |   |\n+   +   +\n|     2 |\n+---+---+';
  expect(parse(drawing, { genre: 'thread' }).walls).toEqual([[0, 0, 0, 1]]);
  expect(parse('2,0,1,1,,,0|1;0,2,3,1').walls).toEqual([[0, 0, 0, 1]]);
  expect(parse('# fill: false\nA.A\n...').cover).toBe(false);
});

test.each([
  ['0 1 2 3', '1 . . 2', '. . . .'],
  ['. 1 2 3', '1 . . .', '2 . 1 .', '3 . . .'],
  ['. 3 . 2 . . 1 . 0 . . 2 . 3 . .'],
])('our own text is never taken for another layout: %s', (...grid) => {
  const puzzle = {
    genre: 'slitherlink',
    width: grid[0].split(' ').length,
    height: grid.length,
    grid,
  } as const;
  expect(read(format(puzzle, 'text'))).toEqual({
    boards: grid.join('/').replaceAll(' ', ''),
    warnings: '',
  });
});

test.each<[string, GenreName | undefined, RegExp]>([
  ['5 4 .2..311....3..3.3.23', 'slitherlink', /boards of different shapes/],
  ['----\n1--3\n--31\n----\n3-3-\n----', 'slitherlink', /a divider or a row of blanks.*4x6/],
  ['1..3\n..31\n----\n3.3.\n1..3', 'slitherlink', /dashes among the rows/],
  ['3   2   1\n  3   2 1\n2 3     1', 'slitherlink', /spaces for blanks/],
  ['ABC\n...\nABD', 'numberlink', /C occurs only once/],
  ['1 0 0\n0 0 0\n0 0 3', 'thread', /2 is missing/],
  ['1 0 0 0\n0 0 2 0\n0 0 2 1\n1 0 0 0', undefined, /does not say/],
  ['[[[1,0],[0,2]],[[1,2],[0,0]]]', 'thread', /several lists/],
  ['5 5\n0,0,1\n0,4,1\n1,0,2\n4,4,2', 'numberlink', /list of positions/],
  ['4 3\n0,0,1\n0,2,1\n1,0,2\n2,2,2', undefined, /list of positions/],
  ['# hexagonal\nA.A', undefined, /"hexagonal"/],
  ['# wrap: true\nA.A', undefined, /"wrap"/],
  ['# type: snowflake\n# fill: true\n\nA.A', undefined, /"snowflake"/],
  ['2\n3\n1 . 1 \n2 . 2 \n1 0 \n0 0 \n0 0 0 \n', undefined, /PencilBox.*puzz\.link/],
  ['<?xml version="1.0"?>\n<puzzle type="slitherlink">\n</puzzle>', undefined, /PencilBox/],
  ['https://example.org/penpa-edit/#m=solve&p=7VRNb9sw', undefined, /Penpa\+.*type its grid/],
  ['SAVEFILE:41:Simon\nGAME    :5:Pearl\nDESC    :1:a', undefined, /"Pearl"/],
  ['SIZE 3X2X2\nLINE_NUM 1\nLINE#1 (0,0,1) (2,0,2)', undefined, /2 layers/],
  ['3,0,1,1;0,4,8', undefined, /Flow Free.*not neighbours/],
  ['3,0,1,2;0,1,2', undefined, /Flow Free.*cut short/],
  [
    '{"grid_size":[3,4],"nodes":[{"id":1,"row":0,"col":0},{"id":2,"row":1,"col":1}]}',
    undefined,
    /which side is the width/,
  ],
  ['{"grid":[[1,0],[0,2]],"barriers":[[0,0,0,1]]}', 'thread', /"barriers" cannot be read/],
  ['{"width":2,"height":1,"grid":["1 2"]}', undefined, /"genre" is missing/],
])('%j as %s is refused: %s', (text, genre, cause) => {
  expect(() => parseAll(text, { genre })).toThrow(cause);
});

test('a manifest with a puzzle on each line is named as one', () => {
  const puzzle = '{"genre":"thread","width":2,"height":1,"grid":["1 2"]}';
  expect(() =>
    parseAll(`{\n"throughline": "book",\n"puzzles": [\n${puzzle},\n${puzzle}\n]}`),
  ).toThrow(/manifest.*Print page/);
});
