import { escaped } from '../draw/svg.ts';
import { writeDrawing } from './drawing.ts';
import { writeReading } from './json.ts';
import { fitsLink, writeLinkPath } from './link.ts';
import type { Reading } from './reading.ts';

const PAGE_STYLE =
  'body{max-width:36rem;margin:0 auto;padding:0 8px;background:light-dark(#f6f1e7,#151413)}' +
  'throughline-puzzle{margin:clamp(8px,3vw,2rem) 0}';

/** On one line. A link is far shorter than JSON, but holds no title or author. */
function writeTag(reading: Reading): string {
  const { board, marks, title, author } = reading;
  const drawing = marks && writeDrawing(board, marks);
  const puzzle =
    title === undefined && author === undefined && fitsLink(board, marks)
      ? writeLinkPath(board, marks)
      : JSON.stringify({ ...writeReading(reading), drawing });
  return `<throughline-puzzle puzzle="${escaped(puzzle)}"></throughline-puzzle>`;
}

/** What to paste into a page. `site` is where the game is served. */
export function writeSnippet(reading: Reading, site: string): string {
  const script = site.replace(/[^/]*$/, 'element.js');
  return `<script type="module" src="${escaped(script)}"></script>\n${writeTag(reading)}`;
}

/** A page that needs no other file. Its last line is the puzzle's tag, and more may follow. */
export function writePage(reading: Reading, script: string): string {
  const { genre, width, height } = reading.board;
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="color-scheme" content="light dark">',
    `<title>${escaped(reading.title || `${genre.title} ${width}×${height}`)}</title>`,
    '<link rel="icon" href="data:,">',
    `<style>${PAGE_STYLE}</style>`,
    `<script type="module">${script}</script>`,
    '<noscript>This puzzle needs JavaScript.</noscript>',
    writeTag(reading),
  ].join('\n');
}
