import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** Keeps the browser from calling home, which is slow on a closed network. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/**
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/**
 * The browser named by THROUGHLINE_BROWSER, or else Chrome or Chromium, or else Playwright's own.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const named = process.env.THROUGHLINE_BROWSER;
  if (named && !existsSync(named))
    throw new Error(`THROUGHLINE_BROWSER names ${named}, which does not exist`);
  return (
    named ||
    findOnPath(NAMES) ||
    [...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path))
  );
}
