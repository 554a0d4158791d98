// Builds <throughline-puzzle> twice: as a script that fetches its solver, and as one text for a page that stands alone.
import { mkdirSync, writeFileSync } from 'node:fs';
import { build } from 'vite';

const NOTICE = '/*! Throughline (MIT). Includes Valibot and pure-rand (MIT), and Lucide (ISC). */';

/**
 * @param {boolean} isWhole
 * @returns {Promise<string>} The script's text.
 */
async function bundle(isWhole) {
  const result = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    // A module worker cannot start from a page that is opened as a file.
    worker: { format: 'iife' },
    build: {
      outDir: 'dist/site',
      write: !isWhole,
      emptyOutDir: false,
      target: 'es2023',
      // As a library, it adds nothing of its own to the page that loads it.
      lib: { entry: 'src/frontends/element/index.ts', formats: ['es'] },
      rolldownOptions: {
        // The files that are fetched later import what they share from this one.
        preserveEntrySignatures: 'allow-extension',
        output: {
          entryFileNames: 'element.js',
          chunkFileNames: 'element-[name]-[hash].js',
          codeSplitting: !isWhole,
          minify: true,
          postBanner: NOTICE,
        },
      },
    },
  });
  const [first] = [result].flat();
  return 'output' in first ? first.output[0].code : '';
}

await bundle(false);
const script = await bundle(true);
if (/<\/script|<!--/i.test(script)) throw new Error('the script cannot stand inside a page');
mkdirSync('dist/element', { recursive: true });
writeFileSync('dist/element/index.js', "import '../site/element.js';\n");
writeFileSync(
  'dist/element/page-script.js',
  `export const PAGE_SCRIPT = ${JSON.stringify(script)};\n`,
);
writeFileSync('dist/element/no-page-script.js', 'export const PAGE_SCRIPT = undefined;\n');
