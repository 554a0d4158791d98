// The compiler never deletes the output of a source file that has gone.
import { rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
