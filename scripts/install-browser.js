// Sees to it that the browser tests have a browser.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './browser.js';

// Root on Debian is nearly always a container, which also lacks the libraries that a downloaded browser needs.
const isDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
const commands = [
  ...(isDebianRoot
    ? ['apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium']
    : []),
  'npx playwright install chromium',
];

for (const command of commands) {
  if (findBrowser()) break;
  console.error(`No browser was found. Running: ${command}`);
  try {
    execSync(command, {
      stdio: ['ignore', 'ignore', 'inherit'],
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  } catch {
    console.error('That did not work.');
  }
}

if (!findBrowser()) {
  console.error(
    'The browser tests need Chrome or Chromium. Install one, or set THROUGHLINE_BROWSER to its path.',
  );
  process.exitCode = 1;
}
