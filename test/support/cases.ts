import { readFileSync } from 'node:fs';

/** Each has a `text` and perhaps a `genre`, and the `puzzle` and `verdict` that it gives unless it is `refused`. */
export function casesIn(fixture: 'cases' | 'typed' | 'saved') {
  return readFileSync(`test/fixtures/${fixture}.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const ASKS_SIZE = /could be a board .* 5 wide and 5 high.*empty row or column.*put its size/;

/** The typed and saved cases that are refused, and what the message must say. All others must be read. */
export const REFUSALS: Record<string, RegExp> = {
  'zeros as blanks, no genre given: not plainly a Slitherlink':
    /whether it is Slitherlink or Numberlink/,
  'a header comment declares a board that is not square': /"hex".*square cells/,
  'a header that numbers the columns is not a row': /"0 1 2 3" may or may not be part.*as in 4x4/,
  'empty fields for blanks, and empty rows below': ASKS_SIZE,
  'empty fields for blanks, and a separator at the end of each row': ASKS_SIZE,
  'empty fields for blanks, in a sheet that starts at B2': ASKS_SIZE,
  'an empty row and a note below a spreadsheet': ASKS_SIZE,
  'a stray empty line inside a square Slitherlink': /one board 5 wide and 5 high, or 2 puzzles/,
  'rows as a bulleted list': /the first column may or may not be part.*as in 5x5/,
  'a title whose size is not the grid’s': /"5x5", but the rows below are 5 wide and 4 high/,
  'a puzz.link address that was cut short': /18 of its 25 cells.*slither\/5\/5\/hbg856888m/,
  'a link to another of Tatham’s games': /"lightup"/,
  'a short last row that begins with a hole': /row 4 has 3 cells/,
  'JSON with a misspelt field that would change the board': /"wall" is not one of ours.*"walls"/,
  'pairs, width and height, then two (x, y) ends to a line': /list of positions.*as a grid/,
  'Zip JSON with a size and the numbered cells in order': /another program’s JSON.*as a grid/,
};
