import { expect, test } from 'vitest';
import type { GenreName } from '../../genres/registry.ts';
import { format, parse, parseAll } from '../../index.ts';

const LOOP = '1..3/..31/..../3.3.';
const LINE = '1../.../3.2';

/** Each board as its rows with slashes between, and the warnings. */
function read(text: string, genre?: GenreName) {
  const warnings: string[] = [];
  const puzzles = parseAll(text, { genre, onWarning: (message) => warnings.push(message) });
  const boards = puzzles.map(({ grid }) => grid.join('/').replaceAll(' ', '')).join(' ');
  return { boards, warnings: warnings.join('\n') };
}

test.each([
  '> 1 . . 3\n> . . 3 1\n> . . . .\n> 3 . 3 .',
  'puzzle = """\n1..3\n..31\n....\n3.3.\n"""',
  'rows 4\ncols 4\n1..3\n..31\n....\n3.3.',
  '=======\nSunday\n=======\n1..3\n..31\n....\n3.3.',
  '4\n4\n1 . . 3\n. . 3 1\n. . . .\n3 . 3 .',
  'Puzzle 12\n4 4\n1 . . 3\n. . 3 1\n. . . .\n3 . 3 .',
  '[[1,undefined,undefined,3],[undefined,undefined,3,1],[undefined,undefined,undefined,undefined],[3,undefined,3,undefined]]',
  '| Col 1 | Col 2 | Col 3 | Col 4 |\n|---|---|---|---|\n|1| | |3|\n| | |3|1|\n| | | | |\n|3| |3| |',
  '4\n\n1..3\n..31\n....\n3.3.',
  'int grid[4][4] = {\n{1,-1,-1,3},\n{-1,-1,3,1}, // here\n\n{-1,-1,-1,-1},\n{3,-1,3,-1}\n};',
  'array([[ 1., nan, nan,  3.],\n [nan, nan,  3.,  1.],\n [nan, nan, nan, nan],\n [ 3., nan,  3., nan]])',
  '["1..3", "..31", "....", "3.3."]',
  '1..3/..31/..../3.3.',
  'Row 1: 1 . . 3\nRow 2: . . 3 1\nRow 3: . . . .\nRow 4: 3 . 3 .',
  '+----+\n|1..3|\n|..31|\n|....|\n|3.3.|\n+----+',
  '| 1 | | | 3 |\n|---|---|---|---|\n| | | 3 | 1 |\n| | | | |\n| 3 | | 3 | |',
  '1,,,3;\n,,3,1;\n,,,;\n3,,3,;',
  '{"grid":[[1,null,null,3],[null,null,3,1],[null,null,null,null],[3,null,3,null]]}',
  '[code]1--3\n--31\n----\n3-3-[/code]',
  'Col 1,Col 2,Col 3,Col 4\n1,,,3\n,,3,1\n,,,\n3,,3,',
  '--- 1 ---\n1..3\n..31\n....\n3.3.',
  '1.\n\n[[1,-1,-1,3],[-1,-1,3,1],[-1,-1,-1,-1],[3,-1,3,-1]]',
  '+ + + + +\n 1     3\n+ + + + +\n     3 1\n+ + + + +\n\n+ + + + +\n 3   3\n+ + + + +\n\n---',
  '1**3\n**31\n****\n3*3*',
  '(1)\n\n1..3 ..31 .... 3.3.',
  'Wall Street Journal, 3 May 2024\n1..3\n..31\n....\n3.3.',
  'let g = vec![\n vec![1,-1,-1,3],\n vec![-1,-1,3,1],\n vec![-1,-1,-1,-1],\n vec![3,-1,3,-1],\n];',
  'g := [][]int{\n {1,-1,-1,3},\n {-1,-1,3,1},\n {-1,-1,-1,-1},\n {3,-1,3,-1},\n}',
  'const g = [[1,null,null,3],[null,null,3,1],[null,null,null,null],[3,null,3,null]] as const;',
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
  ['17\n\n1..3\n..31\n....\n3.3.', 'slitherlink', LOOP, /^$/],
  ['2024\n1..3\n..31\n....\n3.3.', 'slitherlink', LOOP, /"2024" is left out/],
  ['2021\n\n1..3\n..31\n....\n3.3.', 'slitherlink', LOOP, /^$/],
  ['1..\n...\n3.2\n\nSolution:\n123\n894\n765', 'thread', LINE, /solution under the grid/],
  ['1..\n...\n3.2\nAnswer\n\n123\n894\n765', 'thread', LINE, /solution under the grid/],
  ['Answer 1\n12\n43\n\nAnswer 2\n14\n23', 'thread', '12/43 14/23', /^$/],
  ['4 4 6\n1..3\n..31\n....\n3.3.\n\n0 0 0', 'slitherlink', LOOP, /closing line/],
  ['4 1 . . 3 . . 3 1 . . . . 3 . 3 .', 'slitherlink', LOOP, /^$/],
  ['Easy\n1..3\n\n..31\n\n....\n\n3.3.', 'slitherlink', LOOP, /"Easy" is left out/],
  ['1\t\t\t3\n\n\t\t3\t1\n\n\t\t\t\n\n3\t\t3\t', 'slitherlink', LOOP, /^$/],
  ['____\n1--3\n--31\n----\n3-3-\n____', 'slitherlink', LOOP, /^$/],
  ['# x\n3 2\n33.\n...\n\n...\n...\n...', 'slitherlink', '33./...', /edges/],
  ['4 3\nxABC\nAxxx\nxBCx', 'numberlink', '.123/1.../.23.', /"x" is taken for a blank/],
  ['# 1 0 1\n2 0 0 #\n3 3 2 #', 'numberlink', '#1.1/2..#/332#', /"0" is taken for a blank/],
  ['. . . .\n 1\n. . . .\n\n. . . .\n     3\n. . . .', 'slitherlink', '1../.../..3', /^$/],
  ['3x3\n1..\n...\n3.2\n3x3\n1..\n...\n3.2', 'thread', `${LINE} ${LINE}`, /^$/],
  [
    '1\n\n1..3\n..31\n....\n3.3.\n\n2\n\n1..3\n..31\n....\n3.3.',
    'slitherlink',
    `${LOOP} ${LOOP}`,
    /^$/,
  ],
  [
    '# one\n1..3\n..31\n....\n3.3.\n# two\n1..3\n..31\n....\n3.3.',
    'slitherlink',
    `${LOOP} ${LOOP}`,
    /^$/,
  ],
  ['1..\n...\n3.2\n\nSolved!\n\nNext:\n1..\n...\n3.2', 'thread', `${LINE} ${LINE}`, /^$/],
  ['1..\n...\n3.2\n<script src="x.js"></script>\n1..\n...\n3.2', 'thread', `${LINE} ${LINE}`, /^$/],
  ['Puzzle 1: 3x1t0:323\n\nslither/2/1/', undefined, '323 ..', /^$/],
  ['21x23\nx1xx2\nxx3xx', 'slitherlink', '21.23/.1..2/..3..', /"x" is taken/],
  [',0,1,2,3\n0,1.0,,,3.0\n1,,,3.0,1.0\n2,,,,\n3,3.0,,3.0,', 'slitherlink', LOOP, /numbering/],
  ['| 1 | |\n|---|---|\n| | |\n| | 3 |', 'slitherlink', '1./../.3', /^$/],
  ['#__#\n____\n____\n1__2', 'thread', '#..#/..../..../1..2', /^$/],
  ['xx3xx\n321x1', 'slitherlink', '..3../321.1', /"x" is taken/],
  ['1--3\n--31\n3-3-\n----', 'slitherlink', '1..3/..31/3.3./....', /^$/],
  ['|  |\n|32|', 'slitherlink', '../32', /^$/],
  ['From levels.zip\n0..0\n.31.', undefined, '0..0/.31.', /^$/],
  ['444\n444', 'slitherlink', '444/444', /^$/],
  ['000\n003', undefined, '000/003', /^$/],
  ['1443\n4431\n4444\n3434', 'slitherlink', LOOP, /"4" is taken for a blank/],
  ['4x4:1..3..31....3.3.', 'slitherlink', LOOP, /^$/],
  ['[\n"1  3",\n"  31",\n"    ",\n"3 3 "\n]', 'slitherlink', LOOP, /^$/],
  [
    '  A B C D\n1 1 . . 3\n2 . . 3 1\n3 . . . .\n4 3 . 3 .',
    'slitherlink',
    LOOP,
    /top and the left/,
  ],
  [
    '1 2 3 4\n-------\n1 . . 3\n. . 3 1\n. . . .\n3 . 3 .',
    'slitherlink',
    LOOP,
    /"1 2 3 4" is left out/,
  ],
  ['1 2 3\n. 0 .', 'slitherlink', '123/.0.', /^$/],
  ['+-+-+ +\n|3 3|\n+-+-+ +', 'slitherlink', '33.', /lines drawn on the board are left out/],
  ['Zip\n1 0 0\n0 0 0\n3 0 2', undefined, LINE, /"0" is taken for a blank/],
  ['# 0 0\n1 0 0\n0 0 2', 'thread', '#../1../..2', /"0" is taken for a blank/],
  ['2\n3 2\nA.A\nB.B\n3 2\nA..\nABB\n0 0', undefined, '1.1/2.2 1../122', /"0 0" is left out/],
  ['Level 1\nA.A\nB.B\nLevel 2\nA..\nABB', undefined, '1.1/2.2 1../122', /^$/],
  ['Abc\nAbc\n1.1', 'numberlink', '234/234/1.1', /^$/],
  ['Easy\nA..A\nB..B', undefined, '1..1/2..2', /"Easy" is left out/],
  ['1 2 3 4 5\n5 4 3 2 1', undefined, '12345/54321', /^$/],
  ['1..\n2#3\n...', 'thread', '1../2#3/...', /^$/],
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
  ['5 4 .2..311....3..3.3.23', 'slitherlink', /5 wide and 4 high, or 4 wide and 5 high/],
  ['----\n1--3\n--31\n----\n3-3-\n----', 'slitherlink', /"----" may or may not be part/],
  ['1..3\n..31\n----\n3.3.\n1..3', 'slitherlink', /one board 4 wide and 4 high, or 2 puzzles/],
  ['3   2   1\n  3   2 1\n2 3     1', 'slitherlink', /3 wide and 3 high, or 5 wide and 3 high/],
  ['3   2   1\n  3   2\n2 3     1', 'slitherlink', /spaces for blanks/],
  ['2   1\n      2\n\n  3\n3     1', 'slitherlink', /spaces for blanks/],
  ['5 4\n#\n    # 3\n      1\n  2 # #\n# # # #', 'thread', /row 3 has 3 cells/],
  ['5x2\n2   1\n    2', 'slitherlink', /more than one board 5 wide and 2 high/],
  ['["1.1", "", "2.2"]', 'numberlink', /not one list of rows/],
  ['2021\n1..3\n..31\n3.3.', 'slitherlink', /"2021" may or may not be part/],
  ['323\n\n3.3', 'slitherlink', /or 2 puzzles/],
  [
    '1..3\n\n..31\n\n3.3.\n\n\n1..3\n\n..31\n\n3.3.',
    'slitherlink',
    /4 wide and 6 high, or 2 puzzles/,
  ],
  ['1,.,3,,.,2,.\n.,2,.,,3,.,1', 'slitherlink', /7 wide and 2 high, or 2 puzzles/],
  ['1 . . . . . . . 2', 'thread', /9 wide and 1 high, or 3 wide and 3 high/],
  ['Easy 5x5\n\n1..3\n..31\n....\n3.3.', 'slitherlink', /"5x5".*4 wide and 4 high/],
  ['1..\n...\n3.2\nwalls: (0,0)-(0,1)', 'thread', /"walls" beside the grid cannot be read/],
  ['grid = [[1,0],[0,2]]\nwalls = [[0,0,0,1]]', 'thread', /not one list of rows/],
  [',,three,,\n1,,,,2\n,2,,3,', 'slitherlink', /holds "three"/],
  ['4x1\n3223\n\nNext\n4x1', 'slitherlink', /"4x1" is not a puzzle/],
  ['Try: 3..2\n.1..\n..2.\n0..3', 'slitherlink', /row 1/],
  ['3 - - 2\n- 1 - -\n0 - - 3 // end', 'slitherlink', /row 3/],
  ['3..2.1....2.0..3\n.2.13.....0.1..2', 'slitherlink', /16 wide and 2 high, or 2 puzzles/],
  ['3 . 2    . 1 .\n. 1 .    3 . 2', 'slitherlink', /or 2 puzzles/],
  ['1 . . .\n  ---\n. . . 2', 'thread', /row 2/],
  ['1..\n...\n3.2\nhttps://puzz.link/p?slither/5', 'thread', /line 4/],
  ['🔴⬜🔴\n🔵⬜🔵', 'numberlink', /row 1, column 1/],
  ['{"grid":[[1,0,1],[2,0,2],[0,0,0]],"rows":4,"cols":3}', 'numberlink', /"rows" is 4/],
  ['{"grid":["1 . 1"],"type":"hex","x":{"toString":1}}', 'numberlink', /"hex"/],
  ['[[3],[1,2],[2,3]]', 'slitherlink', /not one list of rows/],
  ['slither/10/1', undefined, /cut short/],
  ['v:\npzprv3\nslither\n1\n2\n3 3', undefined, /line 1: it announces extra rules/],
  [
    '{"genre":"numberlink","width":2,"height":1,"grid":["1 1"],"covr":false}',
    undefined,
    /"covr".*"cover"/,
  ],
  [
    '{"genre":"thread","width":2,"height":1,"grid":["1 2"],"holes":[[0,0]]}',
    undefined,
    /"holes" cannot be read/,
  ],
  ['ABC\n...\nABD', 'numberlink', /C occurs only once/],
  ['1 0 0\n0 0 0\n0 0 3', 'thread', /2 is missing/],
  ['1 0 0 0\n0 0 2 0\n0 0 2 1\n1 0 0 0', undefined, /does not say/],
  ['[[[1,0],[0,2]],[[1,2],[0,0]]]', 'thread', /not one list of rows/],
  ['5 5\n0,0,1\n0,4,1\n1,0,2\n4,4,2', 'numberlink', /list of positions/],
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

test('our own page and snippet, and a play-test’s address, give the puzzle back', () => {
  const puzzle = { genre: 'thread', width: 2, height: 1, grid: ['1 2'] } as const;
  const titled = { ...puzzle, title: '"Tom" & <Jerry>' };
  expect(parse(format(titled, 'html'))).toEqual(titled);
  expect(parseAll(`${format(puzzle, 'html')}\n${format(titled, 'html')}`)).toEqual([
    puzzle,
    titled,
  ]);
  expect(parse('https://example.org/#/test/p1/thread/2x1/12')).toEqual(puzzle);
});

test('a batch of oblong grids, or of grids under their sizes, is read one by one', () => {
  expect(read('1..3.\n..31.\n\n'.repeat(300), 'slitherlink').boards.split(' ')).toHaveLength(300);
  expect(read('4 2\n1..3\n..31\n'.repeat(300), 'slitherlink').boards.split(' ')).toHaveLength(300);
});

test('a board 16 wide with an empty line after each row is one board, and not sixteen', () => {
  const rows = Array.from({ length: 16 }, () => '3..2.1....2.0..3');
  for (const size of ['', '16x16\n'])
    expect(read(size + rows.join('\n\n'), 'slitherlink').boards).toBe(rows.join('/'));
});

test('rows that begin like a size are not boards of their own', () => {
  for (const row of ['3 . . 2 . . 1 . . 2', '3 3 . 2 . . 1 . . 2 .']) {
    const rows = Array.from({ length: 10 }, () => row);
    expect(parse(rows.join('\n'), { genre: 'slitherlink' }).grid).toEqual(rows);
  }
});
