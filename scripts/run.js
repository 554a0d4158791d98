// Bundles a TypeScript script with what it imports from src, and runs it with the other arguments.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

const [script] = process.argv.splice(2, 1);
const outDir = resolve('node_modules/.cache/scripts', script);
await build({
  configFile: false,
  logLevel: 'error',
  build: {
    ssr: script,
    outDir,
    rolldownOptions: { output: { entryFileNames: 'main.mjs', chunkFileNames: '[name].mjs' } },
  },
});
await import(pathToFileURL(resolve(outDir, 'main.mjs')).href);
