import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

// The workers need compiled files, so the tests run the build, as a user would.
export const COMMAND: string = JSON.parse(readFileSync('package.json', 'utf8')).bin.throughline;

export function run(words: string | string[], input: string | Buffer = '', env: object = {}) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [COMMAND, ...(Array.isArray(words) ? words : words.split(' '))],
    {
      input,
      env: { ...env },
      encoding: 'utf8',
    },
  );
  return {
    status,
    stdout,
    stderr,
    json: () =>
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
  };
}
