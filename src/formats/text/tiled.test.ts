import { describe, expect, test } from 'vitest';
import {
  check,
  count,
  explain,
  format,
  generate,
  hint,
  parse,
  parseAll,
  solve,
  type TiledPuzzle,
} from '../../index.ts';
import { Splitter } from './splitter.ts';

//  0---1
//   \ / \
//    2---3
// prettier-ignore
const PAIR: TiledPuzzle = { genre: 'slitherlink', dots: [[0, 0], [1, 0], [0.5, 0.87], [1.5, 0.87]], cells: [[0, 1, 2], [1, 3, 2]], clues: [3, null] };
const NAMED = generate('slitherlink', { tiling: 'kites', width: 4, level: 'easy', seed: 'tiled' });
const LINE = JSON.stringify(PAIR);

function scaled(by: number, shift = 0): TiledPuzzle {
  return { ...PAIR, dots: PAIR.dots.map(([x, y]) => [x * by + shift, y * by + shift]) };
}

describe('positions are indices', () => {
  test('in solutions, violations and steps', () => {
    const { verdict, paths } = solve(PAIR);
    expect([verdict, paths?.[0].toSorted()]).toEqual(['unique', [0, 0, 1, 2]]);
    expect(count(PAIR).count).toBe(1n);
    expect(check(PAIR, paths).solved).toBe(true);
    expect(check(PAIR, [[1, 3]]).violations).toMatchObject([
      { rule: 'loose-end', dots: [1, 3] },
      { rule: 'unmet-clue', cells: [0] },
    ]);
    const [first] = explain(PAIR).steps;
    expect(first.evidence.clues).toEqual([0]);
    expect(first.lines.map(String).toSorted()).toEqual(['0,1', '0,2', '1,2']);
    expect(hint(PAIR, { lines: [[3, 1]] })).toMatchObject({ kind: 'mistake', edges: [[1, 3]] });
  });

  test.each([
    [{ lines: [[0, 3]] }, /joins dots that are not neighbours/],
    [{ crosses: [[0, 4]] }, /lies outside/],
    [[[-1, 0]], /lies outside/],
    [{ lines: [[0, 0, 0, 1]] }, /on a tiled board/],
  ])('so %j is refused', (drawing, message) =>
    expect(() => check(PAIR, drawing as never)).toThrow(message),
  );
});

describe('JSON', () => {
  const { genre, ...bare } = PAIR;

  test.each([
    ['indented', JSON.stringify(PAIR, null, 2)],
    ['with a row on each line', LINE.replaceAll('],', '],\n')],
    ['with keys in capitals', LINE.replace('dots', 'Dots')],
    ['with no genre', JSON.stringify(bare)],
    ['with rules that change nothing', JSON.stringify({ ...PAIR, walls: [], cover: true })],
    ['on a tiling that is not ours', JSON.stringify({ ...PAIR, tiling: 'hats', outline: '4x4' })],
  ])('is read %s', (_, text) => expect(parse(text, { genre })).toEqual(PAIR));

  test('is read in lists, and among other formats', () => {
    const text = `${JSON.stringify([PAIR, NAMED], null, 1)}\n3x3t0:i\n${LINE}`;
    expect(parseAll(text)).toEqual([PAIR, NAMED, parse('3x3t0:i'), PAIR]);
  });

  test('a line that is cut short does not swallow the next', () => {
    const pieces = new Splitter().push(`${LINE.slice(0, LINE.indexOf('"cells"'))}\n${LINE}\n`);
    expect(pieces.at(1)).toMatchObject({ text: LINE, line: 2 });
  });

  test('an outline is dropped if the board is no longer that one', () => {
    const wider = { ...NAMED, dots: NAMED.dots.map(([x, y]) => [2 * x, y] as const) };
    const read = parse(format(wider, 'link'));
    expect(read).toMatchObject({ tiling: 'kites', dots: wider.dots });
    expect(read).not.toHaveProperty('outline');
  });

  test('a square puzzle may have a field called dots', () => {
    const square = parse('3x3t0:i');
    expect(parse(JSON.stringify({ ...square, dots: 16 }))).toEqual(square);
  });

  // prettier-ignore
  test.each<[object, RegExp]>([
    [{ genre: undefined }, /"genre" is missing/],
    [{ dots: undefined }, /"dots" is missing/],
    [{ cells: undefined }, /"cells" is missing/],
    [{ clues: undefined }, /"clues" is missing/],
    [{ grid: ['.'], width: 1, height: 1 }, /both a "grid" and "dots"/],
    [{ walls: [[0, 1]] }, /no walls/],
    [{ holes: [1] }, /"holes" cannot be read/],
    [{ cover: false }, /no rule that lets cells stay empty/],
    [{ genre: 'thread' }, /1 is missing/], [{ clues: [3] }, /2 cells, but "clues" lists 1/],
    [{ clues: [3, '.'] }, /"clues" must be.*item 1 is not/],
    [{ clues: [3, 4] }, /cell 1 holds 4/],
    [{ cells: [[0, 1, 2], [1, 4, 2]] }, /cell 1 lists dot 4/],
    [{ cells: [[0, 1, 2], [0, 1, 3]] }, /cells 0 and 1 overlap/],
    [{ dots: [[0, 0], [6, 0], [3, 6], [2, 1], [4, 1], [3, 3]], cells: [[0, 1, 4, 3], [1, 2, 5, 4], [2, 0, 3, 5]], clues: [1, 1, 1] }, /a gap inside/],
    [scaled(1e200), /scale the dots/],
    [scaled(1e-200), /scale the dots/],
    [{ cells: Array(10_001).fill([0, 1, 2]) }, /10001 cells are more than the limit/],
    [{ dots: Array(100_001).fill([0, 0]) }, /100001 dots are more than the limit/],
  ])('fault %# is refused', (change, message) =>
    expect(() => parse(JSON.stringify({ ...PAIR, ...change }))).toThrow(message));
});

describe.each([
  ['a named board', NAMED],
  ['any board', PAIR],
  ['a tiny board', scaled(1e-9)],
  ['a huge board about the origin', scaled(3e25, -1e25)],
])('%s', (_, puzzle) => {
  const { steps } = explain(puzzle);
  const lines = steps.flatMap((step) => step.lines);
  const crosses = steps.flatMap((step) => step.crosses);
  const link = format(puzzle, 'link', { drawing: { lines, crosses } });

  test('survives a link and a page, with its marks', () => {
    const { dots, cells, clues } = puzzle;
    for (const text of [link, format(puzzle, 'html', { drawing: { lines, crosses } })]) {
      const read = parse(text);
      expect(read).toMatchObject({ dots, cells, clues });
      expect(new Set<unknown>(read.drawing?.lines)).toEqual(new Set(lines));
      expect(new Set<unknown>(read.drawing?.crosses)).toEqual(new Set(crosses));
    }
  });

  test('has a link that is refused if it is cut short anywhere', () => {
    for (let length = link.indexOf('#'); length < link.length; length++)
      expect(() => parse(link.slice(0, length))).toThrow(
        expect.objectContaining({ name: 'ThroughlineError' }),
      );
  });
});

test.each([
  ['p1/thread/hexagons-4x4/a', /the board has 19/],
  ['p1/slitherlink/hexagons-99x4/a', /no board "99x4" of hexagons/],
  ['p1/slitherlink/tiled.dots=0_0_1.cells=0_1_2/a', /list of dots is damaged/],
  ['p1/slitherlink/tiled.dots=0_0_1_0_0_1.cells=0__2/a', /list of cells is damaged/],
  ['p1/slitherlink/tiled.dots=0_0_1_0_0_1.cells=0_1_2.walls=1b/a', /no walls/],
])('the link %s is refused', (link, message) => expect(() => parse(link)).toThrow(message));

test.each(['text', 'puzzlink', 'pzprv3'] as const)(
  '%s refuses, and names the formats that do not',
  (to) => expect(() => format(PAIR, to)).toThrow(/only boards of squares; JSON, a link, SVG or/),
);

test('10,000 cells are read from a stream, though their text is over 1 MB', () => {
  const { genre, dots, cells, clues } = parse(`100x100t2:${'z'.repeat(384)}p`) as TiledPuzzle;
  const puzzle = {
    genre,
    cells,
    clues,
    dots: dots.map(([x, y]) => [-x / 7e20, -y / 7e20] as const),
  };
  for (const text of [JSON.stringify(puzzle), format(puzzle, 'link')]) {
    expect(text.length).toBeGreaterThan(1 << 20);
    const splitter = new Splitter();
    const pieces = [...text.matchAll(/.{1,60000}/g)].flatMap(([part]) => splitter.push(part));
    expect(
      [...pieces, ...splitter.end()].map((piece) => piece.kind !== 'grid' && piece.text === text),
    ).toEqual([true]);
    expect(format(parse(text), 'json')).toBe(format(puzzle, 'json'));
  }
});

test.each([
  [
    'a corner that is just cut off',
    [
      [0, 0],
      [100, 0],
      [100, 99],
      [99, 100],
      [0, 100],
    ],
    [[0, 1, 2, 3, 4]],
  ],
  [
    'a thin triangle',
    [
      [0, 0],
      [100, 0],
      [50, 0.9],
    ],
    [[0, 1, 2]],
  ],
  [
    'long thin rectangles',
    [
      [0, 0],
      [60, 0],
      [0, 1],
      [60, 1],
      [0, 2],
      [60, 2],
    ],
    [
      [0, 1, 3, 2],
      [2, 3, 5, 4],
    ],
  ],
])('short sides are not taken for dots in one place: %s', (_, dots, cells) => {
  const clues = cells.map((cell, index) => (index === 0 ? cell.length : null));
  expect(
    solve({ genre: 'slitherlink', dots, cells, clues } as unknown as TiledPuzzle).verdict,
  ).toBe('unique');
});

test('a named board needs no dots or cells', () => {
  expect(parse(JSON.stringify({ ...NAMED, dots: undefined, cells: undefined }))).toEqual(NAMED);
});

test('a star that turns only one way still crosses itself', () => {
  // prettier-ignore
  const dots = [[0, -10], [6, 8], [-10, -3], [10, -3], [-6, 8]] as const;
  expect(() => solve({ genre: 'slitherlink', dots, cells: [[0, 1, 2, 3, 4]], clues: [5] })).toThrow(
    'crosses itself',
  );
});

test('a puzzle that is changed after a call is read afresh', () => {
  const puzzle = JSON.parse(JSON.stringify(scaled(7)));
  expect(solve(puzzle).verdict).toBe('unique');
  puzzle.dots[3][0] = puzzle.dots[0][0];
  puzzle.dots[3][1] = puzzle.dots[0][1];
  expect(() => solve(puzzle)).toThrow('overlap');
});
