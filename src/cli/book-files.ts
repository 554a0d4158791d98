import { accessSync, constants, existsSync, fstatSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { refuseOption } from '../library/options.ts';

export interface BookFiles {
  readonly pdf: string;
  readonly key: string | undefined;
  readonly manifest: string;
}

interface FileFlags {
  readonly out: string;
  readonly from?: readonly string[];
  readonly reprint?: string;
  readonly avoid?: readonly string[];
}

function checkWritable(file: string): void {
  const stats = existsSync(file) ? statSync(file) : undefined;
  if (stats?.isDirectory()) refuseOption(`${file} is a folder, not a file`);
  if (stats && !stats.isFile()) refuseOption(`${file} is a device or a pipe, not a file`);
  try {
    if (stats) accessSync(file, constants.R_OK | constants.W_OK);
    // Its replacement is written beside it first.
    accessSync(`${dirname(stats ? realpathSync(file) : file)}/`, constants.W_OK);
  } catch {
    refuseOption(`${file} cannot be written: its folder does not exist, or there is no permission`);
  }
}

/** The same for every link to a file, and every spelling of its name. */
function identityOf(file: string): string | undefined {
  if (file !== '-' && !existsSync(file)) return undefined;
  const { dev, ino } =
    file === '-' ? fstatSync(0, { bigint: true }) : statSync(file, { bigint: true });
  return `${dev}:${ino}`;
}

function isAmong(file: string, others: readonly string[]): boolean {
  const identity = identityOf(file);
  return identity !== undefined && others.some((other) => identityOf(other) === identity);
}

/** The files that a book goes to. They are checked before any work, so that none is lost to a mistyped folder. */
export function bookFiles(
  { out, from = [], avoid = [], reprint }: FileFlags,
  hasKey: boolean,
): BookFiles {
  if (out.trim() === '') refuseOption('--out must name a file, such as book.pdf');
  if (out === '-') refuseOption('--out must name a file, since the manifest goes beside it');
  const stem = out.replace(/\.pdf$/i, '');
  const files = {
    pdf: out,
    key: hasKey ? `${stem}-key.pdf` : undefined,
    manifest: `${stem}.manifest.json`,
  };
  const outputs = Object.values(files).filter((file) => file !== undefined);
  for (const [index, file] of outputs.entries()) {
    checkWritable(file);
    // A reprint may renew its own manifest, which keeps every puzzle.
    const reprinted = reprint === undefined || file === files.manifest ? [] : [reprint];
    if (isAmong(file, [...from, ...avoid, ...reprinted]))
      refuseOption(`${file} is an input, and would be overwritten; choose another --out`);
    if (isAmong(file, outputs.slice(0, index)))
      refuseOption(`${file} is a link to another of the book’s files; choose another --out`);
  }
  return files;
}
