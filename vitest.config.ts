import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The limit only catches a hang. Speed is measured by benchmarks, not here.
  test: { include: ['src/**/*.test.ts', 'test/*.test.ts'], testTimeout: 120_000, maxWorkers: 2 },
});
