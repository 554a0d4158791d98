import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'throughline-setup-'));
afterAll(() => rmSync(folder, { recursive: true }));

const { engines, scripts } = JSON.parse(readFileSync('package.json', 'utf8'));

test.each([
  ['18.20.8', 1],
  ['20.18.3', 1],
  ['20.19.0', 0],
  ['21.7.3', 1],
  ['22.11.0', 1],
  ['22.12.0', 0],
  ['24.0.0', 0],
])('the check of Node %s ends with status %i', (version, status) => {
  const script = `Object.defineProperty(process.versions, 'node', { value: '${version}' });
    import('./scripts/check-node.js');`;
  expect(spawnSync(process.execPath, ['--eval', script], { encoding: 'utf8' })).toMatchObject({
    status,
    stderr: status ? expect.stringContaining(`needs Node ${engines.node}`) : '',
  });
});

test.each(['prestart', 'predev', 'prebuild', 'pretest', 'prebench', 'prepare'])(
  '%s checks Node before anything else',
  (name) => expect(scripts[name].split(' && ')[0]).toBe('node scripts/check-node.js'),
);

test('core.autocrlf changes no file in a clone', () => {
  const git = (...words: string[]) =>
    execFileSync('git', ['-c', 'core.autocrlf=true', ...words], { cwd: folder, stdio: 'pipe' });
  const files = {
    'main.ts': Buffer.from('one\ntwo\n'),
    'icon.png': readFileSync('docs/screenshot.png'),
  };
  cpSync('.gitattributes', join(folder, '.gitattributes'));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  git('init');
  git('add', '.');
  git('checkout-index', '--all', '--prefix=clone/');
  expect(
    Object.entries(files).map(([name, bytes]) =>
      bytes.equals(readFileSync(join(folder, 'clone', name))),
    ),
  ).toEqual([true, true]);
});
