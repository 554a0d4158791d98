import { BLANK } from '../../core/board.ts';
import { counted } from '../../core/words.ts';
import { quoted, refuse } from './reading.ts';

const LONGEST_RUN = 26;
const BEFORE_A = 'a'.charCodeAt(0) - 1;
const LONG_DIGITS = 4;

/**
 * Numbers among blanks, as Loopy's IDs and our links write them: `a` to `z` are 1 to 26 blanks,
 * `0` to `9` and `A` to `Z` are 0 to 35, and `-` starts a number of four such digits.
 */
export function writeRuns(values: Iterable<number>): string {
  let text = '';
  let blanks = 0;
  const endRun = (): void => {
    if (blanks > 0) text += String.fromCharCode(BEFORE_A + blanks);
    blanks = 0;
  };
  for (const value of values) {
    if (value !== BLANK || blanks === LONGEST_RUN) endRun();
    const digits = value.toString(36).toUpperCase();
    if (value === BLANK) blanks++;
    else text += digits.length === 1 ? digits : `-${digits.padStart(LONG_DIGITS, '0')}`;
  }
  endRun();
  return text;
}

/** The runs must come to exactly `length` of the `unit`, so that a text cut short is never taken for whole. */
export function readRuns(text: string, length: number, unit: string): Int32Array {
  const values = new Int32Array(length).fill(BLANK);
  let total = 0;
  for (const [token, run, number] of text.matchAll(/([a-z])|([\dA-Z]|-[\dA-Z]{4})|[^]/gu)) {
    if (run) total += run.charCodeAt(0) - BEFORE_A;
    else if (number) values[total++] = Math.abs(Number.parseInt(number, 36));
    else refuse(`${quoted(token)} has no meaning in its list of ${unit}s`);
  }
  if (total === length) return values;
  const advice = total < length ? '; it may have been cut short' : '';
  return refuse(`it lists ${counted(total, unit)}, but the board has ${length}${advice}`);
}
