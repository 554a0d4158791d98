import { defineConfig } from 'vite';

// Bundled, the library and command line start sooner, and constants reach the hot loops inlined.
export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    emptyOutDir: false,
    rolldownOptions: {
      input: {
        index: 'src/index.ts',
        'background/node': 'src/background/node.ts',
        'background/node-worker': 'src/background/node-worker.ts',
        'background/browser': 'src/background/browser.ts',
        'background/browser-worker': 'src/background/browser-worker.ts',
        'picture/node': 'src/picture/node.ts',
        'picture/browser': 'src/picture/browser.ts',
        'cli/main': 'src/cli/main.ts',
        'cli/worker': 'src/cli/worker.ts',
      },
      external: [/^#/],
      output: { chunkFileNames: 'chunks/[name].js' },
      optimization: { inlineConst: true },
    },
  },
});
