import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const ASSETS = 'dist/site/assets';

// WebKit would run that file a second time. The worker would then answer each call twice, and the
// second answer would be taken for that of the next call.
test('no script of the site imports a worker’s first file', () => {
  const scripts = readdirSync(ASSETS).filter((name) => name.endsWith('.js'));
  expect(scripts).toContainEqual(expect.stringMatching(/^engine\.worker-/));
  const importers = scripts.filter((name) =>
    /(from|import)\s*\(?["'`]\.\/\w+\.worker-/.test(readFileSync(join(ASSETS, name), 'utf8')),
  );
  expect(importers).toEqual([]);
});
