import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @returns {string | undefined} */
export function buildReferee() {
  const folder = fileURLToPath(new URL('../node_modules/.cache', import.meta.url));
  const binary = join(folder, 'referee');
  mkdirSync(folder, { recursive: true });
  const source = fileURLToPath(new URL('referee.cpp', import.meta.url));
  if (spawnSync('g++', ['-O2', '-std=c++17', '-o', binary, source, '-lcadical']).status === 0)
    return binary;
  console.error(
    'The referee could not be built. On Debian: apt-get install g++ libcadical-dev nlohmann-json3-dev',
  );
  return undefined;
}

/** @returns {string | undefined} */
export function findLoopy() {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
  const found = folders.map((folder) => join(folder, 'sgt-loopy')).find((path) => existsSync(path));
  if (!found) console.error('Loopy was not found. On Debian: apt-get install sgt-puzzles');
  return found;
}
