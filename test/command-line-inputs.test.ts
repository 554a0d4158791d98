import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { casesIn, REFUSALS } from './support/cases.ts';
import { COMMAND, run } from './support/command.ts';

const GRID = 'Sunday – no. 1\r\n\r\n0;;;0\r\n;3;3;\r\n0;;1;\r\n';

test.each([
  ['UTF-8', Buffer.from(`\uFEFF${GRID}`)],
  ['UTF-16', Buffer.from(`\uFEFF${GRID}`, 'utf16le')],
  ['UTF-16, high byte first', Buffer.from(`\uFEFF${GRID}`, 'utf16le').swap16()],
  ['an old Windows code page', Buffer.from(GRID.replace('–', '\u00E9'), 'latin1')],
])('%s is read', (_, bytes) => {
  expect(run('convert - --genre slitherlink --to loopy', bytes).stdout).toBe('4x3t0:0b0a33a0a1a\n');
});

test('UTF-16 with no byte-order mark is refused with what to do', () => {
  expect(run('solve -', Buffer.from(GRID, 'utf16le'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('UTF-8'),
  });
});

test('an id or a seed never reaches the terminal with its controls, and JSON keeps its value', () => {
  const id = 'a\u202Eb\u009Bc';
  const puzzle = JSON.stringify({ id, genre: 'thread', width: 2, height: 1, grid: ['1 2'] });
  const results = ['solve -', 'solve - --json', 'convert - --to json', 'convert - --to svg'].map(
    (words) => run(words, puzzle),
  );
  results.push(
    ...[[], ['--json']].map((flags) => run(['generate', 'thread', '--seed', id, ...flags])),
  );
  for (const { status, stdout } of results)
    expect([status, /[\u202E\u009B]/.test(stdout)]).toEqual([0, false]);
  expect(results[1].json()[0].id).toBe(id);
});

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-typed-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test.each([undefined, 'slitherlink', 'numberlink', 'thread'])(
  'typed texts are read or refused with the genre %s',
  (genre) => {
    const folder = scratchFolder();
    const cases = casesIn('typed').filter((each) => each.genre === genre);
    const files = cases.map((_, index) => join(folder, `${index}.txt`));
    files.forEach((file, index) => writeFileSync(file, cases[index].text));
    const result = run(['convert', ...files, '--to', 'json', ...(genre ? ['--genre', genre] : [])]);
    const read = cases.filter(({ name }) => !(name in REFUSALS));
    expect(result.json()).toEqual(read.map(({ puzzle }) => puzzle));
    expect(result.status).toBe(read.length < cases.length ? 2 : 0);
    for (const { name } of cases)
      if (name in REFUSALS) expect(result.stderr).toMatch(REFUSALS[name]);
  },
);

test('every warning goes to standard error, and spoils nothing', () => {
  const result = run('convert slither/3/2/8j sgtpuzzles:loopy:3x3t0:3c2c3 --to loopy --jobs 2');
  expect(result).toMatchObject({ status: 0, stdout: '3x2t0:3e\n3x3t0:3c2c3\n' });
  expect(result.stderr).toMatch(/^.*slither.*side under 3\n$/);
  const book = run(
    ['book', '--from', '-', '--genre', 'thread', '--out', join(scratchFolder(), 'book.pdf')],
    '1 0 0\n2 0 0',
  );
  expect(book).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('"0" is taken for a blank'),
  });
});

test('links and IDs are inputs, and a format that cannot hold one puzzle spoils only that one', () => {
  const result = run(
    'convert 3x1t0:323 #/p1/thread/2x1/12 https://pzv.jp/p.html?numlin/3/1/1g1 --to puzzlink',
  );
  expect(result).toMatchObject({
    status: 2,
    stdout: 'https://puzz.link/p?slither/3/1/32d\nhttps://puzz.link/p?numlin/3/1/1g1\n',
    stderr: expect.stringContaining('cannot hold Thread'),
  });
});

test.each(['text', 'pzprv3', 'link', 'puzzlink'])('a batch written as %s is read back', (to) => {
  const made = run('generate numberlink --count 3 --json');
  const back = run('convert - --to json', run(`convert - --to ${to}`, made.stdout).stdout);
  expect(back.json().map(({ grid }) => grid)).toEqual(made.json().map(({ grid }) => grid));
});

test('a picture has lines only with --solution', () => {
  expect(
    ['', ' --solution'].map((flag) =>
      run(`convert 3x1t0:323 --to svg${flag}`).stdout.includes('<polyline'),
    ),
  ).toEqual([false, true]);
});

test('a Numberlink with no covering solution points to the other rule', () => {
  const grid = '1 1 . .\n2 2 . .';
  expect(run('solve -', grid)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--genre'),
  });
  expect(run('solve - --genre numberlink', grid).stdout).toMatch(/none[^]*--no-cover/);
  expect(run('count - --genre numberlink --json', grid).json()).toMatchObject([
    { count: '0', advice: expect.stringContaining('--no-cover') },
  ]);
  expect(run('solve - --genre numberlink --no-cover --json', grid).json()).toMatchObject([
    { verdict: 'unique' },
  ]);
});

test('count gives a decimal string, or null with the reason', () => {
  expect(run('count slither/9/9/ slither/14/14/ --budget 5000000 --json').json()).toEqual([
    { id: null, count: '27359264067916806101' },
    { id: null, count: null, reason: 'out-of-budget' },
  ]);
});

test('lab prints a table, JSON or CSV, and withholds what the control does not support', () => {
  const words = 'lab scatter --size 5x5 --pairs 3,4 --trials 200';
  const rows = run(`${words} --json`).json();
  expect(
    rows.map(({ pairs, solvable, impossible, undecided }) => [
      pairs,
      solvable + impossible,
      undecided,
    ]),
  ).toEqual([
    [3, 200, 0],
    [4, 200, 0],
  ]);
  expect(run(`${words} --csv`).stdout).toBe(
    `${[Object.keys(rows[0]), ...rows.map(Object.values)].map((row) => row.join(',')).join('\n')}\n`,
  );
  expect(run(`${words} --json --budget 20`)).toMatchObject({
    stdout: expect.stringContaining('"solvable":null'),
    stderr: expect.stringContaining('withheld'),
  });
  for (const name of ['control', 'backwards', 'touching'])
    expect(run(`lab ${name} --trials 3 --json`).json()[0].trials).toBeGreaterThanOrEqual(3);
  expect(run('lab parity --size 3x3 --json').json()[0]).toEqual({
    row: 0,
    column: 0,
    colour: 'dark',
    paths: 8,
  });
});

test('colour adds nothing but colour, and NO_COLOR turns it off', () => {
  const draw = (env: object) => run('solve arukone/3/2/1g12g2', '', env).stdout;
  const plain = draw({});
  expect(draw({ FORCE_COLOR: '1' })).not.toBe(plain);
  expect(stripVTControlCharacters(draw({ FORCE_COLOR: '1' }))).toBe(plain);
  expect(draw({ FORCE_COLOR: '1', NO_COLOR: '1' })).toBe(plain);
});

test.each([
  '',
  'play ',
  'generate ',
  'solve ',
  'count ',
  'explain ',
  'convert ',
  'book ',
  'lab ',
  'lab scatter ',
])('%s--help has examples', (command) => {
  expect(run(`${command}--help`)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Examples:\n.*throughline/),
  });
});

test.each([
  ['1', 'a closed pipe'],
  ['2', 'a closed pipe'],
  ['1', 'Ctrl-C'],
  ['2', 'Ctrl-C'],
])('with %s jobs, an endless batch ends cleanly on %s', async (jobs, cause) => {
  const child = spawn(process.execPath, [
    COMMAND,
    'generate',
    'numberlink',
    '--count',
    '1e9',
    '--json',
    '--jobs',
    jobs,
  ]);
  let errors = '';
  child.stderr.on('data', (data) => (errors += data));
  await once(child.stdout, 'data');
  if (cause === 'Ctrl-C') child.kill('SIGINT');
  else child.stdout.destroy();
  expect([await once(child, 'close'), errors]).toEqual([
    cause === 'Ctrl-C' ? [null, 'SIGINT'] : [0, null],
    '',
  ]);
});

test.each(['solve', 'solve --jobs 2', 'count', 'explain', 'convert --to json'])(
  '%s finishes its batch when standard error is closed',
  async (words) => {
    const child = spawn(process.execPath, [COMMAND, ...words.split(' '), '-', '--json']);
    await once(child.stderr.destroy(), 'close');
    const good = '{"genre":"slitherlink","width":3,"height":1,"grid":["3 2 3"]}\n';
    child.stdin.end(`{"genre":"chess"}\n${good}`.repeat(100));
    const [printed, [status]] = await Promise.all([text(child.stdout), once(child, 'close')]);
    expect([printed.trim().split('\n').length, status]).toEqual([100, 2]);
  },
);

test('convert writes a puzzle that has no solution to draw, and says what it leaves out', () => {
  const bare = run('convert 2x2t0:0003 --to loopy');
  expect(run('convert 2x2t0:0003 --to json --solution')).toMatchObject({
    status: 0,
    stdout: run('convert 2x2t0:0003 --to json').stdout,
    stderr: expect.stringContaining('no solution to draw'),
  });
  const marked = 'p1/slitherlink/2x2.marks=1k/0003';
  expect(run(`convert ${marked} --to loopy`)).toMatchObject({
    status: 0,
    stdout: bare.stdout,
    stderr: expect.stringContaining('marks are left out'),
  });
  expect(run(`convert ${marked} --to svg --marks`).stdout).not.toBe(
    run('convert 2x2t0:0003 --to svg').stdout,
  );
});
