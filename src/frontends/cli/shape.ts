import { existsSync } from 'node:fs';
import { shapeNamed } from '../library/shape.ts';
import { readText } from './input.ts';

/**
 * What `--shape` gives the library: a name as it is, and otherwise its input's text. A word that
 * names no file is a misspelt name.
 */
export async function shapeText(flag: string | undefined): Promise<string | undefined> {
  if (flag === undefined || shapeNamed(flag)) return flag;
  const isWord = /^\p{L}*$/u.test(flag) && !existsSync(flag);
  return isWord || flag.includes('\n') ? flag : readText(flag);
}
