import { describe, expect, test } from 'vitest';
import { check, count, format, generate, parse, solve, type Puzzle } from '../../index.ts';

//  # 1 #
//  2 + 2
//  # 1 #
const CROSSING: Puzzle = {
  genre: 'numberlink',
  width: 3,
  height: 3,
  grid: ['# 1 #', '2 . 2', '# 1 #'],
  bridges: [[1, 1]],
};
const RING: Puzzle = {
  genre: 'numberlink',
  width: 5,
  height: 1,
  grid: ['1 2 . 2 1'],
  warps: [[0, 0, 0, 4]],
};
// prettier-ignore
const SQUARE = { dots: [[0, 0], [9, 0], [9, 9], [0, 9]], cells: [[0, 1, 2, 3]] };

test('a bridge is in a solution once for each lane, and a warp is two positions in a row', () => {
  // prettier-ignore
  expect(solve(CROSSING)).toEqual({ verdict: 'unique', paths: [[[0, 1], [1, 1], [2, 1]], [[1, 0], [1, 1], [1, 2]]] });
  // prettier-ignore
  expect(solve(RING).paths).toEqual([[[0, 0], [0, 4]], [[0, 1], [0, 2], [0, 3]]]);
  expect(solve({ ...RING, warps: [] }).verdict).toBe('none');
});

test('a path may not turn on a bridge, and both lanes must be used', () => {
  const turning = { ...CROSSING, grid: ['# 1 #', '1 . 2', '# 2 #'] };
  // prettier-ignore
  const { violations } = check(turning, [[[0, 1], [1, 1], [1, 0]]]);
  expect(violations.map(({ rule }) => rule)).toContain('bridge');
  const lone = { ...CROSSING, grid: ['# # #', '2 . 2', '# # #'] };
  expect([solve(lone).verdict, solve({ ...lone, cover: false }).verdict]).toEqual([
    'none',
    'unique',
  ]);
});

test.each([
  [{ ...CROSSING, bridges: [[0, 1]] }, 'row 1, column 2 is a bridge, so it can have no number'],
  [{ ...CROSSING, bridges: [[0, 0]] }, 'both a hole and a bridge'],
  [{ ...CROSSING, bridges: [[3, 1]] }, 'lies outside the board'],
  [{ ...CROSSING, bridges: [4] }, '"bridges" must be a list of cells'],
  [{ ...CROSSING, bridges: undefined, bridge: [[1, 1]] }, 'if it means "bridges"'],
  [{ ...RING, warps: [[0, 0, 0, 3]] }, 'does not join the two ends'],
  [{ ...RING, warps: [[0, 1, 0, 1]] }, 'at least 3 cells'],
  [{ ...RING, genre: 'thread', grid: ['1 . . . 2'] }, 'Thread has no warps'],
  [
    { ...CROSSING, genre: 'slitherlink', grid: ['. . .', '. . .', '. . 1'] },
    'Slitherlink has no bridges',
  ],
  [{ genre: 'numberlink', ...SQUARE, clues: [null], bridges: [0] }, 'only a board of squares'],
])('%j is refused', (json, message) => {
  expect(() => parse(JSON.stringify(json))).toThrow(message);
});

test.each(['text', 'puzzlink', 'pzprv3'] as const)('%s refuses bridges and warps', (to) => {
  for (const puzzle of [CROSSING, RING])
    expect(() => format(puzzle, to)).toThrow('cannot hold bridges or warps');
});

describe('cells with gaps', () => {
  // prettier-ignore
  const apart = { dots: [[0, 0], [1, 0], [0, 1], [1, 1], [5, 0], [6, 0], [5, 1], [6, 1]], cells: [[0, 1, 2], [1, 3, 2], [4, 5, 6], [5, 7, 6]] };

  test('are a Numberlink, but never a Slitherlink', () => {
    expect(
      count(parse(JSON.stringify({ genre: 'numberlink', ...apart, clues: [1, 1, 2, 2] }))),
    ).toMatchObject({ count: 1n });
    expect(() =>
      parse(JSON.stringify({ genre: 'slitherlink', ...apart, clues: [1, 1, 2, 2] })),
    ).toThrow('several pieces');
  });

  // prettier-ignore
  test.each([
['lies inside another', [[2, 2], [4, 2], [2, 4]], [4, 5, 6]],
['lies inside another, at a dot that they share', [[4, 2], [2, 4]], [0, 4, 5]],
['crosses another only at its dots', [[5, 4], [20, -20]], [0, 4, 2, 5]],
])('are refused if one %s', (_, dots, cell) => {
const json = { genre: 'numberlink', dots: [...SQUARE.dots, ...dots], cells: [...SQUARE.cells, cell], clues: [1, 1] };
expect(() => parse(JSON.stringify(json))).toThrow('cells 0 and 1 overlap');
});
});

describe('a line of a level pack', () => {
  test('has bridges', () => {
    expect(parse('3,0,1,2,4,0:2:6:8;1,4,7;3,4,5')).toMatchObject(CROSSING);
  });

  test('has a warp wherever no wall or hole closes one', () => {
    const puzzle = parse('W_4:3,0,1,3,,8_0,4|7:1|9:2|10:3|11;1,0,3,2;4,5,6,7;9,10,11');
    expect(puzzle).toMatchObject({
      grid: ['. 1 1 .', '2 . . 2', '# 3 . 3'],
      warps: [[0, 0, 0, 3]],
    });
    expect(puzzle).not.toHaveProperty('walls');
  });

  test('has hexagons, of which the odd columns are higher', () => {
    const puzzle = parse('X_3:2+B,0,1,2,,5,0|4;0,3,4;1,2');
    expect(puzzle).toMatchObject({ clues: [1, 2, 2, null, 1], walls: [[0, 4]] });
    expect(solve(puzzle)).toEqual({
      verdict: 'unique',
      paths: [
        [0, 3, 4],
        [1, 2],
      ],
    });
    expect(() => parse('X_3:2,0,1,2;0,4,5,2;3,1')).toThrow('cells 3 and 1 are not neighbours');
  });
});

test.each([
  ['thread', { bridges: 1 }, 'Thread has no bridges'],
  ['numberlink', { warps: 1, tiling: 'hexagons' }, 'only a board of squares has warps'],
  ['numberlink', { width: 5, bridges: 9 }, '0 to 2 bridges, not 9'],
  ['numberlink', { width: 5, warps: 1.5 }, 'warps, not 1.5'],
  ['numberlink', { tiling: 'kites' }, 'squares or hexagons'],
  ['numberlink', { needs: 'bridge', bridges: 0 }, 'only on a board with bridges'],
  ['numberlink', { needs: 'sharp-turn', tiling: 'squares' }, 'only on a board with hexagons'],
] as const)('a %s with %j is not made', (genre, options, message) => {
  expect(() => generate(genre, options)).toThrow(message);
});

test('paths that turn on a bridge do not pass for two that cross', () => {
  const turning = JSON.parse('[[[0,1],[1,1],[1,2]], [[1,0],[1,1],[2,1]]]');
  expect(check(CROSSING, turning)).toMatchObject({
    solved: false,
    violations: [{ rule: 'bridge', cells: [[1, 1]] }],
  });
});

test('a wall of one cell, and portals, are refused', () => {
  expect(() => parse('W_5,0,1,1,,,3;0,1')).toThrow('one of its walls is not two cells');
  expect(() => parse(JSON.stringify({ ...CROSSING, portals: [[0, 1]] }))).toThrow('portals');
});
