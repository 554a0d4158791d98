import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { check, format, generate, parse, solve } from '../src/index.ts';
import { run } from './support/command.ts';

const scratch = mkdtempSync(join(tmpdir(), 'throughline-tilings-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const MAKE = 'generate slitherlink --tiling hexagons --size 5x5 --level hard --seed tiled';
const PUZZLE = generate('slitherlink', {
  tiling: 'hexagons',
  width: 5,
  level: 'hard',
  seed: 'tiled',
});
const TEXT = JSON.stringify(PUZZLE);

function puzzlesLinkedIn(text: string) {
  return Array.from(text.matchAll(/^http:.*/gm), ([link]) => parse(link));
}

test('generate gives the library’s puzzle, or a link to it', () => {
  expect(run(`${MAKE} --json`).json()).toEqual([PUZZLE]);
  const { stdout } = run(MAKE);
  expect(stdout).toMatch(/^Slitherlink 5×5 hexagons, hard/);
  expect(PUZZLE).toMatchObject(puzzlesLinkedIn(stdout)[0]);
});

test('solve gives indices, or a link to the solution', () => {
  expect(run('solve - --json --jobs 2', TEXT).json()).toEqual([
    { id: PUZZLE.id, ...solve(PUZZLE) },
  ]);
  const [shown] = puzzlesLinkedIn(run('solve -', TEXT).stdout);
  expect(check(shown, shown.drawing ?? null).solved).toBe(true);
});

test('a board whose link would fill the screen gets a command', () => {
  const { outline: _, ...unnamed } = generate('slitherlink', {
    tiling: 'kagome',
    width: 10,
    level: 'easy',
    seed: 'long',
  });
  const { stdout } = run('solve -', JSON.stringify(unnamed));
  expect(stdout).toContain('throughline convert - --to html --solution');
  expect(stdout).not.toContain('http');
});

test('a worked solution lists every line of the loop', () => {
  const { stdout } = run('explain -', TEXT);
  expect(stdout).toMatch(/^1\. At (dot|cell) \d+ \(\d+% across, \d+% down\): /m);
  const lines = [...stdout.matchAll(/^\d+\. .*lines: ([^;\]]*)/gm)].flatMap(([, list]) =>
    list.split(', ').map((edge) => edge.split('–').map(Number)),
  );
  expect(check(PUZZLE, lines).solved).toBe(true);
});

test('a book takes a tiling for all its Slitherlinks or for one section, and tiled puzzles of one’s own', () => {
  const sections = [
    'slitherlink,4x4,easy,1',
    'slitherlink,cairo,4x4,easy,1',
    'slitherlink,squares,4x4,easy,1',
    'thread,easy,1',
  ];
  const words = [
    'book',
    '--tiling',
    'kites',
    '--from',
    '-',
    '--out',
    join(scratch, 'book.pdf'),
    '--seed',
    'tiled',
  ];
  expect(run([...words, ...sections.flatMap((each) => ['--section', each])], TEXT).status).toBe(0);
  const manifest = JSON.parse(readFileSync(join(scratch, 'book.manifest.json'), 'utf8'));
  const tilings = manifest.sections.map(
    ({ puzzles }: { puzzles: { tiling?: string }[] }) => puzzles[0].tiling,
  );
  expect(tilings).toEqual(['hexagons', 'kites', 'cairo', undefined, undefined]);
});

test.each([
  ['generate thread --tiling kites', /Thread is made on squares/],
  ['generate slitherlink --tiling hexagon', /Did you mean hexagons/],
  ['generate slitherlink --tiling kites --shape cross', /Slitherlink has no shapes/],
  ['generate thread --tiling hexagons --shape cross', /shape.*takes no tiling/],
  ['generate slitherlink --tiling kites --pattern -', /pattern.*takes no tiling/],
  ['generate slitherlink --pattern -', /pattern must be a grid of squares/],
  [
    'book --genre thread --tiling kites --out OUT',
    /--tiling kites needs a section of Slitherlinks/,
  ],
  ['convert - --to text', /only boards of squares/],
])('%s is refused', (words, message) => {
  const { status, stderr } = run(
    words.split(' ').map((word) => (word === 'OUT' ? join(scratch, 'none.pdf') : word)),
    format(PUZZLE, 'link'),
  );
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});
