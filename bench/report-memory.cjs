// Loaded ahead of the command line, so that the benchmark can read its peak memory.
if (require('node:worker_threads').isMainThread) {
  process.on('exit', () => process.stderr.write(`peak ${process.resourceUsage().maxRSS} kB\n`));
}
