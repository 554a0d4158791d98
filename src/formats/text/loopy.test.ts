import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { faultInLayout } from '../../grid/layout-faults.ts';
import { namedLayout } from '../../grid/tilings/boards.ts';
import { format, generate, parse, solve } from '../../index.ts';

/** Made by `sgt-loopy --generate`. With a cell out of its place, a puzzle would hardly keep its one solution. */
const IDS = {
  triangles: ['4x3t1:0_2a121a2a1b00d1222a1b', '3x4t1:0_a11a2a2200a0a111a00c1b2a2'],
  hexagons: ['4x3t2:a1c01a3b5', '3x4t2:03a24e4a'],
  'snub-squares': ['4x3t3:31c00a120c2a0a3a20d3b', '3x4t3:b2a1d22b1d2c1320a22'],
  cairo: ['4x3t4:a3402311c2d4', '3x4t4:d34a0b32a20b'],
  'great-hexagons': [
    '4x3t5:a2a1a3a2a2b2b153b3a1230a212a21e3d122a',
    '3x4t5:13h5a2c224b2a24a20b3c202b2225a55a',
  ],
  octagons: ['4x3t6:02a6230b53b2d', '3x4t6:7b35b0a5d63b'],
  kites: [
    '4x3t7:d3322c2a233a12a3a222a22c1f3d1a3202d1a3a1c3311d3b',
    '3x4t7:a3a3a2d3a12a3d3a2f3d221a32d3b3a33e2b22b0b3c2a',
  ],
  florets: ['1x3t8:d01c4a4', '3x2t8:a33c3a23c333a4230c', '2x3t8:b34e34c2e3d0b0a'],
  dodecagons: ['3x2t9:a6a90e', '2x3t9:a0d2Bb'],
  'great-dodecagons': ['3x2t10:b8a2a391a0d3b3', '2x3t10:A392a2b0b3b3c3'],
  'great-great-dodecagons': ['3x2t13:c11B3e8d3b108a313bBa', '2x3t13:Bc2b00c233b21a3b5e2a'],
  kagome: ['4x3t14:0b2e32a0a0a322a20a31a2b40a3a', '3x4t14:a22a22b22c3b33b2b40b0b3c'],
  'compass-dodecagons': ['3x2t15:Ac02c221B8b', '2x3t15:A00b1b2a211c'],
};

test.each(Object.entries(IDS))('IDs on %s are read, and written back', (tiling, ids) => {
  for (const id of ids) {
    const puzzle = parse(id);
    const outline = `loopy-${id.split('t')[0]}`;
    expect(puzzle).toMatchObject({ tiling, outline });
    expect(solve(puzzle).verdict).toBe('unique');
    expect(format(puzzle, 'link')).toContain(`/${tiling}-${outline}/`);
    for (const to of ['link', 'json'] as const)
      expect(format(parse(format(puzzle, to)), 'loopy')).toBe(id);
  }
});

test('the boards are sound, and are those that links have always named', () => {
  const digests = Object.keys(IDS).map((tiling) => {
    const layouts = ['3x4', '4x3', '4x4', '5x5'].map((size) =>
      namedLayout(tiling, `loopy-${size}`),
    );
    expect(
      layouts.map((layout) => (layout ? faultInLayout(layout) : 'missing')).filter(Boolean),
    ).toEqual([]);
    return `${tiling} ${createHash('sha256').update(JSON.stringify(layouts)).digest('hex').slice(0, 12)}`;
  });
  expect(digests).toMatchInlineSnapshot(`
    [
      "triangles 80c1dc95acde",
      "hexagons 7edee60d0b99",
      "snub-squares 2aaa39008f8c",
      "cairo 7bac9fcc4002",
      "great-hexagons d3f5f2bad429",
      "octagons 9133e54292e9",
      "kites feee74aeefa0",
      "florets 7b98e403ec90",
      "dodecagons b14daa04c77d",
      "great-dodecagons 0b95885c274b",
      "great-great-dodecagons 7d05e8aa946b",
      "kagome 6c10bb1c3d6d",
      "compass-dodecagons 8becbfbf7266",
    ]
  `);
});

test('a saved game is read without its moves, and says so', () => {
  const [parameters, description] = IDS.triangles[0].split(':');
  const save = [
    "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection",
    'GAME    :5:Loopy',
    `CPARAMS :7:${parameters}de`,
    `DESC    :${description.length}:${description}`,
    'MOVE    :2:0y',
  ].join('\n');
  const warnings: string[] = [];
  expect(parse(save, { onWarning: (each) => warnings.push(each) })).toEqual(
    parse(IDS.triangles[0]),
  );
  expect(warnings).toEqual(['line 1: the moves of this saved game are left out']);
});

test.each([
  ['6x6t11:G1,2,3_a1', /kites and darts \(type 11\)/],
  ['6x6t12:G1,2,3_a1', /rhombs \(type 12\)/],
  ['6x6t16:3,0,H_4a', /hats \(type 16\)/],
  ['6x6t17:0A1_4a', /spectres \(type 17\)/],
  ['6x6t18:a', /type 18, which is not known/],
  ['3x3t1:r', /older layout of triangles/],
  ['3x3t2#1234', /a seed/],
  ['2x5t2:j', /smaller than any/],
  ['3x3t4:l', /smaller than any/],
  ['3x3t2:h', /lists 8 cells, but the board has 9/],
  ['3x3t2:7h', /cell 0 holds 7, but it has only 6 sides/],
  ['99999x99999t7:a', /limit of 10000 cells/],
  ['41x41t7:a', /limit of 10000 cells/],
])('%s is refused', (id, message) => expect(() => parse(id)).toThrow(message));

test('a board that is not one of Loopy’s has no ID', () => {
  const puzzle = generate('slitherlink', { tiling: 'hexagons', width: 4, seed: 'ours' });
  expect(() => format(puzzle, 'loopy')).toThrow(/only if it came from Loopy; JSON, a link/);
});
