import { describe, expect, test } from 'vitest';
import { agrees, allSolutions } from '../../../test/support/brute-force.ts';
import { RANDOM_BOARDS, randomMarks } from '../../../test/support/random-boards.ts';
import { CROSS, edgesMarked, LINE } from '../../core/marks.ts';
import { Random } from '../../core/random.ts';
import { readDrawing } from '../../formats/text/drawing.ts';
import { writeEdge, writePaths, writePuzzle, type Edge } from '../../formats/text/json.ts';
import {
  check,
  count,
  explain,
  format,
  generate,
  hint,
  parse,
  solve,
  ThroughlineError,
} from '../../index.ts';

describe.each(Object.keys(RANDOM_BOARDS))('%s', (genre) => {
  test('hints alone solve a generated puzzle', () => {
    const puzzle = generate(genre, { level: 'medium', seed: 'hints' });
    const drawing = { lines: [] as Edge[], crosses: [] as Edge[] };
    for (let next = hint(puzzle); next.kind === 'step'; next = hint(puzzle, drawing)) {
      expect(check(puzzle, drawing).solved).toBe(false);
      drawing.lines.push(...next.lines);
      drawing.crosses.push(...next.crosses);
    }
    expect([hint(puzzle, drawing).kind, check(puzzle, drawing)]).toEqual([
      'solved',
      { solved: true, violations: [] },
    ]);
  });

  test('whatever the number of solutions, each is accepted, and a hint is true of all that fit the marks', () => {
    const random = new Random(`any puzzle ${genre}`);
    const kinds = new Set();
    for (let round = 0; round < 250; round++) {
      const board = RANDOM_BOARDS[genre](
        { width: genre === 'slitherlink' ? 3 : 4, height: random.between(2, 4) },
        random,
      );
      const puzzle = writePuzzle(board);
      const all = allSolutions(board);
      for (const solution of all)
        expect(check(puzzle, writePaths(board, solution)).solved).toBe(true);

      const marks = randomMarks(
        board,
        all.length > 0 && round % 2 ? random.pick(all) : undefined,
        0.4,
        random,
      );
      const [lines, crosses] = [LINE, CROSS].map((mark) =>
        edgesMarked(marks, mark).map((edge) => writeEdge(board, edge)),
      );
      const fitting = all.filter((solution) => agrees(solution, marks));
      const next = hint(puzzle, { lines, crosses });
      kinds.add(next.kind);
      if (next.kind === 'solved') continue;
      expect([next.kind === 'impossible', next.kind === 'mistake']).toEqual([
        all.length === 0,
        all.length > 0 && fitting.length === 0,
      ]);
      if (next.kind === 'step') {
        const added = readDrawing(board, next).marks;
        expect(added.some((mark, edge) => mark && !marks[edge])).toBe(true);
        expect(fitting.every((solution) => agrees(solution, added))).toBe(true);
      } else if (next.kind === 'mistake') {
        const wrong = readDrawing(board, { lines: next.edges }).marks;
        expect(
          all.some((solution) =>
            agrees(
              solution,
              marks.map((mark, edge) => (wrong[edge] ? 0 : mark)),
            ),
          ),
        ).toBe(true);
      }
    }
    expect([...kinds]).toEqual(expect.arrayContaining(['step', 'mistake', 'impossible']));
  });
});

test('the other rule leaves cells empty in the solver, the check and the reasoning', () => {
  const puzzle = parse('1 1 . .\n2 2 . .', { genre: 'numberlink', cover: false });
  const paths = solve(puzzle).paths ?? [];
  expect([
    paths.flat().length,
    count(puzzle),
    explain(puzzle).finished,
    check(puzzle, paths).solved,
  ]).toEqual([4, { count: 1n }, true, true]);
  expect(check({ ...puzzle, cover: true }, paths).violations).toMatchObject([
    {
      rule: 'empty-cell',
      cells: [
        [0, 2],
        [0, 3],
        [1, 2],
        [1, 3],
      ],
    },
  ]);
});

test('hints finish a puzzle under the other rule that fills the board anyway, and say what they assume', () => {
  const puzzle = { ...generate('numberlink', { width: 9, seed: 'nikoli' }), cover: false };
  const drawing = { lines: [] as Edge[], crosses: [] as Edge[] };
  const assuming = [];
  for (let next = hint(puzzle); next.kind === 'step'; next = hint(puzzle, drawing)) {
    if (next.text.includes('fills every cell')) assuming.push(...next.steps);
    drawing.lines.push(...next.lines);
    drawing.crosses.push(...next.crosses);
  }
  expect([explain(puzzle).finished, check(puzzle, drawing).solved]).toEqual([false, true]);
  expect(new Set(assuming.map(({ evidence }) => evidence.premise))).toEqual(new Set([true]));
});

test('a budget bounds counting and reasoning, and progress is reported against it', () => {
  const reports: number[] = [];
  const onProgress = ({ done, limit }: { done: number; limit: number }) =>
    reports.push(done / limit);
  expect(count(parse('slither/12/12/'), { budget: 1e6, onProgress })).toEqual({
    count: null,
    reason: 'out-of-budget',
  });
  expect(reports.length).toBeGreaterThan(2);
  expect(reports).toEqual(
    reports.filter((share) => share <= 1).toSorted((first, second) => first - second),
  );
  const hard = generate('slitherlink', { width: 10, level: 'expert', seed: 'budget' });
  expect(explain(hard, { budget: 100 })).toMatchObject({
    finished: false,
    reason: 'out-of-budget',
  });
});

test('a hint that runs out of budget says so, and does not claim that reasoning has', () => {
  const puzzle = generate('slitherlink', { level: 'expert', seed: 'a' });
  const { steps } = explain(puzzle, { budget: 1 });
  const drawing = {
    lines: steps.flatMap(({ lines }) => lines),
    crosses: steps.flatMap(({ crosses }) => crosses),
  };
  expect(hint(puzzle, drawing, { budget: 1 })).toMatchObject({
    kind: 'stuck',
    reason: 'out-of-budget',
  });
  expect(hint(puzzle, drawing).kind).toBe('step');
  expect(hint(parse('3x3t0:i'))).toEqual({ kind: 'stuck', text: expect.any(String) });
});

test('whatever changes a generated puzzle changes its id', () => {
  const made = [{}, { pairs: 5 }, { pairs: 6 }, { index: 1 }, { width: 6 }, { seed: 'b' }].map(
    (options) => generate('numberlink', { seed: 'a', ...options }),
  );
  made.push(
    generate('slitherlink', { seed: 'a' }),
    generate('slitherlink', { seed: 'a', symmetry: 'mirror' }),
  );
  expect(new Set(made.map(({ id }) => id)).size).toBe(made.length);
});

test('the option cover takes the place of the text’s own rule, either way', () => {
  expect(parse('numlin/2/1/11', { cover: true }).cover).toBeUndefined();
  expect(parse('arukone/2/1/11', { cover: false }).cover).toBe(false);
});

test('the editor’s address is read as its puzzle', () => {
  expect(parse('https://example.org/#/edit/p1/thread/2x1/12').grid).toEqual(['1 2']);
});

test('an id too long for a number keeps its digits', () => {
  const text =
    '{"id":12345678901234567891,"genre":"slitherlink","width":1,"height":1,"grid":["4"]}';
  expect(parse(text).id).toBe('12345678901234567891');
});

const PUZZLE = parse('3x1t0:323');

test.each([
  [() => parse(7 as never), /must be a string/],
  [() => parse('3', { genre: 'sudoku' }), /not "sudoku"/],
  [() => generate('thread', null as never), /options must be an object/],
  [() => generate('thread', { seed: 7 as never }), /"seed" must be a string/],
  [() => generate('thread', { width: '6' as never }), /"width" must be a number/],
  [() => solve(PUZZLE, { budget: Number.NaN }), /above 0/],
  [() => format(PUZZLE, 'pdf' as never), /format must be json.*not "pdf"/],
  [() => check(PUZZLE, undefined as never), /a drawing must be/],
  [() => hint(PUZZLE, { budget: 1 } as never), /a drawing must be/],
  [() => generate('thread', { size: '9x9' } as never), /no option "size" here, only width, height/],
  [() => solve(PUZZLE, { signal: AbortSignal.abort() } as never), /no option "signal"/],
  [() => format(PUZZLE, 'json', { paths: [] } as never), /no option "paths"/],
  [() => format(PUZZLE, 'link', { site: 'not an address' }), /"site" must be an address/],
  [() => generate('thread', { index: 1.5 }), /"index" must be a whole number/],
  [() => parse('{"throughline":"book","version":1}'), /a book’s manifest/],
  [() => check(PUZZLE, solve(PUZZLE) as never), /pass the paths themselves/],
  [
    () =>
      check(PUZZLE, [
        [
          [0, 0],
          [1, 1],
        ],
      ]),
    /joins dots that are not neighbours/,
  ],
  [
    () => hint(PUZZLE, { lines: [[0, 0, 0, 1]], crosses: [[0, 1, 0, 0]] }),
    /both a line and a cross/,
  ],
])('bad call %# is refused: %s', (call, message) => {
  expect(call).toThrow(ThroughlineError);
  expect(call).toThrow(message);
});
