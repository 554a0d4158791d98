import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  linkSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { replaceFiles } from '../src/cli/replace-files.ts';
import { COMMAND, run } from './support/command.ts';

const SHEETS = 'book --worksheet --genre thread --size 4x4 --level easy --count 2'.split(' ');

let folder = '';
const at = (name: string) => join(folder, name);
const contents = () =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(at(name), 'base64')]));

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'throughline-files-'));
  expect(run([...SHEETS, '--out', at('a.pdf')]).status).toBe(0);
});
afterEach(() => rmSync(folder, { recursive: true }));

test('a write that is cut short leaves the old book, key and manifest, and nothing else', () => {
  const before = contents();
  expect(Object.keys(before)).toEqual(['a-key.pdf', 'a.manifest.json', 'a.pdf']);
  // There is room for the manifest, but not for a PDF.
  const limited = ['-c', 'ulimit -f 4 && exec "$@"', 'sh', process.execPath, COMMAND];
  expect(
    spawnSync('sh', [...limited, ...SHEETS, '--out', at('a.pdf')], { encoding: 'utf8' }),
  ).toMatchObject({
    status: 1,
    stdout: '',
    stderr: `throughline: ${at('a.pdf')} could not be written: file too large. No file was changed\n`,
  });
  expect(contents()).toEqual(before);
});

test('when a later file fails, the earlier ones are put back', async () => {
  const before = contents();
  await expect(
    replaceFiles([
      { file: at('a.pdf'), bytes: Buffer.from('replaced') },
      { file: at('b.pdf'), bytes: Buffer.from('added') },
      { file: at('a-key.pdf/c'), bytes: Buffer.from('c') },
    ]),
  ).rejects.toThrow(`${at('a-key.pdf/c')} could not be written: not a directory`);
  expect(contents()).toEqual(before);
});

test('a replaced file keeps its permissions, and a link to it stays a link', () => {
  const before = contents();
  chmodSync(at('a.pdf'), 0o600);
  symlinkSync(at('a.pdf'), at('link.pdf'));
  expect(run([...SHEETS, '--title', 'New', '--out', at('link.pdf')]).status).toBe(0);
  expect(contents()['a.pdf']).not.toBe(before['a.pdf']);
  expect(statSync(at('a.pdf')).mode & 0o777).toBe(0o600);
  expect(lstatSync(at('link.pdf')).isSymbolicLink()).toBe(true);
});

test('a book is reprinted over itself', () => {
  const before = contents();
  rmSync(at('a.pdf'));
  expect(run(['book', '--reprint', at('a.manifest.json'), '--out', at('a.pdf')]).status).toBe(0);
  expect(contents()).toMatchObject({
    'a.pdf': expect.any(String),
    'a.manifest.json': before['a.manifest.json'],
  });
});

test('an output that is an input is refused, under any name', () => {
  const manifest = at('a.manifest.json');
  symlinkSync(manifest, at('soft.pdf'));
  symlinkSync(manifest, at('b-key.pdf'));
  linkSync(manifest, at('hard.pdf'));
  const before = contents();
  for (const words of [
    ['--reprint', manifest, '--out', manifest],
    ['--reprint', manifest, '--out', `${folder}/./a.manifest.json`],
    ['--reprint', manifest, '--out', at('soft.pdf')],
    ['--reprint', manifest, '--out', at('hard.pdf')],
    ['--reprint', manifest, '--out', at('b.pdf')],
    ['--from', at('soft.pdf'), '--out', at('a.pdf')],
    ['--genre', 'thread', '--avoid', at('soft.pdf'), '--out', at('a.pdf')],
  ])
    expect(run(['book', ...words]), words.join(' ')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('is an input, and would be overwritten'),
    });
  expect(contents()).toEqual(before);
});

test('an output that could not hold a file is refused', () => {
  spawnSync('mkfifo', [at('pipe.pdf')]);
  symlinkSync(at('a.pdf'), at('a.pdf-key.pdf'));
  symlinkSync(at('a.pdf'), at('a.pdf.pdf'));
  for (const [out, message] of [
    ['', '--out must name a file'],
    ['-', '--out must name a file'],
    [folder, 'is a folder'],
    [at('pipe.pdf'), 'is a device or a pipe'],
    [at('missing/a.pdf'), 'its folder does not exist'],
    [at('a.pdf/a.pdf'), 'its folder does not exist'],
    [at('a.pdf.pdf'), 'is a link to another of the book’s files'],
  ])
    expect(run([...SHEETS, '--out', out]), out).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
});
