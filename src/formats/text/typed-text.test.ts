import { expect, test } from 'vitest';
import { parse, parseAll } from '../../index.ts';

const LOOP = ['0 . . 0', '. 3 3 .', '0 . 1 .'];

test.each([
  '0..0\r.33.\r0.1.',
  '\n\n  0 . . 0  \n  . 3 3 .\n  0 . 1 .\n \n',
  '\t0..0\n\t.33.\n\t0.1.',
  '\t0 . . 0\t\n\t. 3 3 .\t\n\t0 . 1 .\t',
  '0__0\n_33_\n0_1_',
  '0 _ _ 0\n_ 3 3 _\n0 _ 1 _',
  '0 – – 0\n–\u00A03 3 –\n０ – 1 –',
  '0, ., ., 0\n., 3, 3, .\n0, ., 1, .',
  '0,.,.,0,\n.,3,3,.,\n0,.,1,.,',
  '"0","","","0"\n"","3","3",""\n"0","","1",""',
  '"0 . . 0"\n". 3 3 ."\n"0 . 1 ."',
  '0.0,,,0.0\n,3.0,3.0,\n0.0,,1.0,',
  'sep=;\n0;;;0\n;3;3;\n0;;1;',
  'Sunday puzzle;;;\n0;;;0\n;3;3;\n0;;1;',
  'Sunday;;;\n0;;;0\n;3;3;\n0;;1;',
  '4x3;;;\n0;;;0\n;3;3;\n0;;1;',
  'Sunday\n0..0\n.33.\n0.1.',
  'No. 12\nby a friend\n\n0..0\n.33.\n0.1.',
  'Sunday\n======\n\n2026-12-25\n\n0..0\n# halfway\n.33.\n0.1.',
  '```text\n0..0\n.33.\n0.1.\n```',
  'Easy\n----\n0..0\n.33.\n0.1.',
  'Slitherlink\n4x3\n0..0\n.33.\n0.1.',
  'Slitherlink\nEasy\n\n0..0\n.33.\n0.1.',
  'Slitherlink\n2024-01-01\n\n0..0\n.33.\n0.1.',
  'Sunday puzzle\n4 3\nhttps://example.org/puzzles\n\n0..0\n.33.\n0.1.',
  '1.\n\n0..0\n.33.\n0.1.\n\n---\n',
  '0,,,0\r\r\n,3,3,\r\r\n0,,1,\r\r\n',
  '00 __ __ 00\n__ 03 03 __\n00 __ 01 __',
  'Try https://puzz.link/p?slither/4/3/a5385b.',
  '{"genre":"slitherlink","width":4,"height":3,"grid":["0 . . 0",". 3 3 .","0 . 1 ."],"tags":[\n{"id":"\u2028"},\n{"id":2}\n]}',
  '4X3\n0..0\n.33.\n0.1.',
  '3,4\n0,,,0\n,3,3,\n0,,1,',
  '3 4\n\n0..0\n.33.\n0.1.',
  ' <https://puzz.link/p?slither/4/3/a53856>, ',
  'Try this one: “HTTPS://PUZZ.LINK/P?type=editor&SLITHERLINK_PLAY/4/3/A53856/&from=x”.',
  'slither%2F4%2F3%2Fa53856',
  'PZPRV3\r\nSLITHER\r\n3\r\n4\r\n0 . - 0\r\n. 3 3 .\r\n0 . 1 .\r\n\r\ninfo:{\r\n "metadata": {\r\n }\r\n}',
  '"4X3T0DE:0b0a33a0a1a"',
  'https://example.org/loopy.html#4x3t0%3A0b0a33a0a1a',
  '# exported on Monday\n// by a friend\n4x3t0:0b0a33a0a1a\n# the end',
  'A title\n\n{"GENRE":"Slitherlink","width":4,"height":3,"grid":["0 . . 0",". 3 3 .","0 . 1 ."]}',
])('%j reads as the clean grid does', (text) => {
  expect(parse(text, { genre: 'slitherlink' }).grid).toEqual(LOOP);
});

test.each([
  [
    'Thread\n\n1| .\n._ 2\n3 .',
    {
      genre: 'thread',
      walls: [
        [0, 0, 0, 1],
        [1, 0, 2, 0],
      ],
    },
  ],
  ['Today’s NUMBERLINK\n\n1.1\n2.2', { genre: 'numberlink' }],
  ['Numberlink, cells may stay empty\n\n1.1\n...', { cover: false }],
  ['B.B\nA.A\n1.1', { genre: 'numberlink', grid: ['3 . 3', '2 . 2', '1 . 1'] }],
  ['ABBA\n....', { grid: ['1 2 2 1', '. . . .'] }],
  ['1 . 12 11 10 9 8\n2 3 4 5 6 7 .', { genre: 'thread' }],
  ['0..0\n.3..', { genre: 'slitherlink' }],
  ['Numberlink\nA.A\nB.B', { height: 2 }],
  ['Slitherlink\n\n\t302\n\t211', { width: 3 }],
  ['Slitherlink\n\n2 3\n\n3 . 2\n. . .', { width: 3 }],
  ['Slitherlink\n\n3 3\n. .', { height: 2 }],
  ['numlin/3/2/1g1.g./', { grid: ['1 . 1', '2 . 2'], cover: false }],
  ['arukone/e/3/1/1g1', { cover: false }],
])('%j is %j', (text, expected) => {
  expect(parse(text)).toMatchObject(expected);
});

test('empty lines set one puzzle off from the next, and a one-row puzzle is no title', () => {
  const text = 'First\n\nABBA\n\nNext\n\nA.A\n\nSecond one\n\nAB\nAB\n';
  expect(parseAll(text, { genre: 'numberlink' }).map(({ grid }) => grid)).toEqual([
    ['1 2 2 1'],
    ['1 . 1'],
    ['1 2', '1 2'],
  ]);
});

test.each([
  ['1 . 1\n2 . 2', undefined, /whether it is Slitherlink.* Numberlink/],
  ['1 . 1\n2 1 2', undefined, /does not say/],
  ['2 2\n3 .\n. 3', 'slitherlink', /"2 2" may or may not be part/],
  ['5 5\n0..0\n.33.', 'slitherlink', /size is given as "5 5".*4 wide and 2 high/],
  ['Sunday puzzle,,\n,,\n3,,3', 'slitherlink', /empty row or column at its edge/],
  ['3 . 3\n\t\n. . .', 'slitherlink', /or 2 puzzles/],
  ['3\t\t2\n3', 'slitherlink', /row 2 has 1 cell/],
  ['3 x\n. .', 'slitherlink', /row 1, column 2 holds "x", but Slitherlink has no letters/],
  ['3 ?\n. .', 'slitherlink', /row 1, column 2 holds "\?"/],
  ['NaN,,,0\n,3,3,', 'slitherlink', /row 1, column 1 holds "NaN"/],
  ['#DIV/0!,,,\n,3,3,', 'slitherlink', /row 1, column 1 holds "#DIV/],
  ['about 0;;;0\n;3;3;', 'slitherlink', /row 1, column 1 holds "about 0"/],
  ['0 oo 1 0\n. 3 3 .', 'slitherlink', /row 1, column 2 holds "oo"/],
  ['3;3;\n;;\n;;\n;;', 'slitherlink', /may or may not be part/],
  ['My puzzle\n----\n0--0\n-33-', 'slitherlink', /"----" may or may not be part/],
  ['3xy2?\n.33..', 'slitherlink', /row 1/],
  ['AA - -\nB - - B\nC - - C', 'numberlink', /row 1/],
  ['AB,,\nC,,C', 'numberlink', /row 1/],
  ['ABCA\nBCDE\n\nA.A\n...', 'numberlink', /D occurs only once/],
  ['1,foo,1\n2,foo,2\n\n1,,1', 'numberlink', /row 1, column 2/],
  ['3x1t0:323\nnot an ID\n\n3x1t0:323', undefined, /line 2/],
  ['slither/3/\n\n3x1t0:323', undefined, /line 1/],
  ['"id":"b","genre":"thread"}\n\n3x1t0:323', undefined, /line 1/],
  ['https://puzz.link/p?slither/4/3/011013\n310110', undefined, /cut short/],
  ['A.a\nB.B', 'numberlink', /A occurs only once/],
  ['1 | 2', 'thread', /a wall comes straight after its cell/],
  ['1 2|', 'thread', /lies on the border/],
  ['3x1t0:323\n\nGood luck', undefined, /line 3: "Good luck" is not a puzzle/],
  ['PK\u0003\u0004\0\0', undefined, /not text/],
  ['3x1t0:32', undefined, /lists 2 cells, but the board has 3/],
  ['3x1t0:353', undefined, /column 2 holds 5/],
  ['slither/v:/3/2/8cg', undefined, /extra rules/],
  ['swslither/3/2/8cg', undefined, /"swslither" is not supported/],
  ['slither/2/1/333', undefined, /more cells than the 2×1/],
  ['numlin/3/1/1g.', undefined, /\? occurs only once/],
  ['pzprv3/slither/1/2/f/3 3', undefined, /every dot/],
  ['pzprv3/slither/2/2/3 3', undefined, /1 row of clues, but its height is 2/],
  ['https://example.org/#/p2/thread/2x1/12', undefined, /later version/],
  ['https://example.org/', undefined, /does not hold a complete puzzle/],
  ['[{"genre":"thread","width":2,"height":1,"grid":["1 2"]},', undefined, /not valid JSON/],
])('%j as %s is refused: %s', (text, genre, cause) => {
  expect(() => parseAll(text, { genre })).toThrow(cause);
});
