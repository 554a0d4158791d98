import { readFileSync } from 'node:fs';

/** Each has a `text` and perhaps a `genre`, and the `puzzle` and `verdict` that it gives unless it is `refused`. */
export function casesIn(fixture: 'cases' | 'typed') {
  return readFileSync(`test/fixtures/${fixture}.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** The typed cases that are refused, and what the message must say. All others must be read. */
export const TYPED_REFUSALS: Record<string, RegExp> = {
  'zeros as blanks, no genre given: not plainly a Slitherlink':
    /whether it is Slitherlink or Numberlink/,
  'a header comment declares a board that is not square': /"hex".*square cells/,
  'a header that numbers the columns is not a row': /could be clues or labels.*remove it/,
};
