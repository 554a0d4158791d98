import { defineConfig } from '@playwright/test';
import { findBrowser, QUIET_FLAGS } from './scripts/browser.js';
import { isSkipped } from './scripts/other-browsers.js';

export default defineConfig({
  testDir: 'test/browser',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'dot',
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    // The tests of working offline turn them on.
    serviceWorkers: 'block',
    viewport: { width: 1280, height: 800 },
    launchOptions: { executablePath: findBrowser(), args: QUIET_FLAGS },
  },
  projects: [
    { name: 'chromium', testIgnore: 'other-browsers.spec.ts' },
    ...(['firefox', 'webkit'] as const)
      .filter((name) => !isSkipped(name))
      .map((name) => ({
        name,
        testMatch: ['other-browsers.spec.ts', 'seeds.spec.ts'],
        // Starting one of these costs more than its tests do, so each is started once.
        workers: 1,
        use: { browserName: name },
      })),
  ],
});
