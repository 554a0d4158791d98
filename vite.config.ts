import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the site work from any folder of any host.
  base: './',
  build: { outDir: '../../dist/site', emptyOutDir: true, target: 'es2023' },
  worker: { format: 'es' },
});
