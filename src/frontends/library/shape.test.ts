import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../core/genre.ts';
import { boardFor, faultInRecipeOrShape } from '../../engine/making/shaped-board.ts';
import { addDays, dailyRecipe } from '../../game/state/daily.ts';
import { customPreset, presetById } from '../../game/state/presets.ts';
import { turned } from '../../grid/turns.ts';
import { count, explain, generate, parse, type Genre } from '../../index.ts';
import { engineFor } from './engines.ts';

const shapeOf = ({ grid }: { grid: readonly string[] }) =>
  grid.map((row) => row.replaceAll(/\d+/g, '.'));

describe.each(['numberlink', 'thread'] as const)('%s', (name) => {
  const { genre } = engineFor(name);

  test.each(genre.limits.shapes)('a %s has one solution, at the level asked for', (shape) => {
    for (const level of LEVELS.slice(0, 3)) {
      const puzzle = generate(name, { width: 9, level, shape, seed: 'test' });
      expect(puzzle.grid.join().includes('#') || puzzle.walls !== undefined).toBe(true);
      expect([count(puzzle).count, explain(puzzle).level]).toEqual([1n, level]);
    }
  });

  test('no named shape is refused at any size for being what it is', () => {
    const sides = [6, 7, 8, 9, 10, 11, 12];
    const faults = genre.limits.shapes.flatMap((shape) =>
      sides.flatMap((width) =>
        sides.flatMap(
          (height) => faultInRecipeOrShape(genre, { width, height, level: 'easy', shape }) ?? [],
        ),
      ),
    );
    expect(faults).toEqual([]);
  });

  test('a drawn shape is kept just as it is, with every line a row', () => {
    const rows = [
      '# # # # # # #',
      '# . . . . . #',
      '. . .| . . . .',
      '. . . . . . .',
      '. . . . . . .',
      '# # . . . . .',
    ];
    const puzzle = generate(name, { shape: rows.join('\n'), seed: 'drawn' });
    expect([shapeOf(puzzle), puzzle.walls]).toEqual([
      rows.map((row) => row.replace('|', '')),
      [[2, 2, 2, 3]],
    ]);
    expect(count(puzzle).count).toBe(1n);
    expect(shapeOf(generate(name, { shape: JSON.stringify(puzzle) }))).toEqual(shapeOf(puzzle));
  });

  test('one day a week has a shape, and they come in turn', () => {
    const days = Array.from({ length: 7 * genre.limits.shapes.length }, (_, index) =>
      addDays('2027-01-01', index),
    );
    const shapes = days.flatMap((day) => dailyRecipe(genre, day).shape ?? []);
    expect(shapes.toSorted()).toEqual(genre.limits.shapes.toSorted());
  });

  test('a custom choice with a shape has an address', () => {
    const preset = customPreset({ width: 9, height: 8, level: 'easy', shape: 'cross' });
    expect([preset.id, presetById(genre, preset.id), presetById(genre, '9x8-easy-blob')]).toEqual([
      '9x8-easy-cross',
      preset,
      undefined,
    ]);
    expect(boardFor(genre, preset).graph.holes).toHaveLength(16);
  });
});

test('a Numberlink may be in several pieces', () => {
  const puzzle = generate('numberlink', {
    shape: '....#....\n'.repeat(5),
    level: 'easy',
    seed: 'two',
  });
  expect([puzzle.grid.map((row) => row.split(' ').indexOf('#')), count(puzzle).count]).toEqual([
    [4, 4, 4, 4, 4],
    1n,
  ]);
});

test('a Thread’s numbers have a symmetry that its shape has', () => {
  const { grid } = generate('thread', {
    width: 8,
    shape: 'horseshoe',
    level: 'easy',
    seed: 'mirror',
  });
  const isNumber = grid.flatMap((row) => row.split(' ').map((cell) => /\d/.test(cell)));
  expect(isNumber.map((_, cell) => isNumber[turned(2, 8, 8, cell)])).toEqual(isNumber);
});

test('a pattern keeps its holes', () => {
  const pattern = '# ? . ? #\n? . . . ?\n. ? . ? .\n? . . . ?\n. . ? . .';
  expect(shapeOf(generate('thread', { pattern, seed: 'p' }))).toEqual(
    pattern.replaceAll('?', '.').split('\n'),
  );
});

test.each([
  ['thread', { shape: '..#..\n'.repeat(5) }, 'in 2 pieces'],
  ['thread', { shape: '#...#\n.....\n.....\n.....\n#...#' }, '3 more cells of one colour'],
  ['thread', { shape: '.#.#.#\n......\n......\n......\n#.#.#.' }, 'dead ends'],
  ['thread', { shape: 'diamond' }, 'does not suit Thread'],
  ['thread', { shape: 'horseshoe', symmetry: 'half-turn' }, 'has no half-turn symmetry'],
  ['numberlink', { shape: '.#...\n#....\n.....\n.....' }, 'row 1, column 1 has only 1 cell'],
  ['numberlink', { shape: 'cross', width: 5 }, 'sides of at least 6'],
  ['numberlink', { shape: 'cross', width: 7, level: 'medium' }, 'goes up to easy'],
  ['numberlink', { shape: '....\n'.repeat(5), width: 6 }, 'takes no other size'],
  ['numberlink', { shape: 'blob' }, 'is not courtyard, cross'],
  ['numberlink', { shape: '#....\n#...\n.....\n.....' }, 'row 2 has 4 cells'],
  ['slitherlink', { shape: 'cross' }, 'Slitherlink has no shapes'],
] as const)('%s refuses %j at once', (genre: Genre, options, cause) => {
  expect(() => generate(genre, options)).toThrow(cause);
});

test('a path may run beside itself across a wall, and bend loosely around a hole', () => {
  for (const text of ['1| 1\n.| .\n. .', '1 . .\n# # .\n1 . .']) {
    const puzzle = parse(`Numberlink\n\n${text}`);
    expect([count(puzzle).count, explain(puzzle).finished]).toEqual([1n, true]);
  }
});
