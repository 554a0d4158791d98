// Installs the dependencies unless they are newer than the lock file, so that a fresh clone needs no set-up.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** @param {string} path @returns {number} */
function changedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
}
