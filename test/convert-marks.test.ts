import { expect, test } from 'vitest';
import { format, generate, parse, solve } from '../src/index.ts';
import { run } from './support/command.ts';

const puzzle = parse(format(generate('slitherlink', { seed: 'marks' }), 'link'));
const drawing = solve(puzzle).paths;
const solved = [format(puzzle, 'link', { drawing }), format(puzzle, 'pzprv3', { drawing })];

test.each(['svg', 'html', 'json'] as const)('%s gives no answer away unless asked to', (to) => {
  const [bare, answered] = [format(puzzle, to), format(puzzle, to, { drawing })];
  expect(answered).not.toBe(bare);
  const written = (flags: string) =>
    run(`convert - --to ${to}${flags}`, solved[0]).stdout.trimEnd();
  expect(['', ' --marks', ' --solution'].map(written)).toEqual([bare, answered, answered]);
  for (const text of solved) expect(format(parse(text), to)).toBe(bare);
});

test('a saved game keeps its marks, and --marks is refused where there is no place for them', () => {
  expect(run('convert - --to link', solved[1]).stdout.trim()).toBe(solved[0]);
  expect(run('convert - --to text --marks', solved[0])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no lines drawn on it'),
  });
});
