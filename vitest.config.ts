import { resolve } from 'node:path';
import { build, type Plugin } from 'vite';
import { defineConfig } from 'vitest/config';

/**
 * Vitest reaches every import through a getter, which makes the inner loops of the engine and the
 * picture reader several times slower. So each of their tests is bundled with what it imports, as the library is.
 */
const bundleTests: Plugin = {
  name: 'bundle-tests',
  async load(file) {
    if (!/\/src\/(engine|game\/coach|frontends\/picture)\/.*\.test\.ts$/.test(file)) return;
    const result = await build({
      configFile: false,
      logLevel: 'error',
      build: {
        ssr: file,
        write: false,
        sourcemap: 'hidden',
        rolldownOptions: {
          output: {
            codeSplitting: false,
            sourcemapPathTransform: (path, map) => resolve(map, '..', path),
          },
          optimization: { inlineConst: true },
        },
      },
    });
    const [bundle] = [result].flat();
    if (!('output' in bundle)) return;
    const [{ code, map, moduleIds }] = bundle.output;
    for (const id of moduleIds) this.addWatchFile(id);
    return { code, map };
  },
};

export default defineConfig({
  plugins: [bundleTests],
  // The limit only catches a hang. Speed is measured by benchmarks, not here.
  test: { include: ['src/**/*.test.ts', 'test/*.test.ts'], testTimeout: 120_000, maxWorkers: 2 },
});
