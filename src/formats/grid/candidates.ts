// Lists the few ways in which a text could be a grid. Each step takes one reading, and gives back one or more.
import { alignedCandidates } from './aligned.ts';
import { amended, isSquare, type Block, type Candidate } from './candidate.ts';
import { cellsOf, hasSeparator } from './cells.ts';
import { withoutComments } from './comments.ts';
import { drawnCandidates } from './drawn.ts';
import { withoutFrames } from './frames.ts';
import { withoutLabels } from './labels.ts';
import { withFolds, withRowBreaks } from './one-line.ts';
import { hasSides, withSizes } from './sizes.ts';
import { fromSourceCode } from './source-code.ts';
import { tableCandidates } from './tables.ts';
import { withoutTitles } from './titles.ts';

/** A separator at the end of every row looks like a last column of blanks. */
function withoutEmptyColumn(table: Candidate): Candidate[] {
  if (!table.rows.every((row) => row.length > 1 && row.at(-1) === '')) return [table];
  const rows = table.rows.map((row) => row.slice(0, -1));
  const isLikely = isSquare(rows) && rows.length > 3 && !table.lines[0].includes('\t');
  const dilemma = {
    question: 'each row ends with a separator, so there may be a last column of blanks',
    advice: 'remove those separators if there is no such column',
  };
  return [table, amended({ ...table, rows, ...(isLikely && { dilemma }) }, { doubt: 1 })];
}

function plainCandidates(block: Block): Candidate[] {
  const { lines, size } = block;
  const isOneColumn =
    size !== undefined && hasSides({ width: 1, height: lines.length }, size.sides);
  const isTable = lines.some(hasSeparator);
  return withoutEmptyColumn({ ...block, rows: cellsOf(lines, isOneColumn), isTable });
}

function splitIntoCells(block: Block): Candidate[] {
  const drawn = drawnCandidates(block);
  if (drawn.length > 0) return drawn;
  const typed = withoutFrames(block)
    .flatMap(withRowBreaks)
    .flatMap((bare) => [...plainCandidates(bare), ...alignedCandidates(bare)]);
  // Bars are walls if they can be.
  return [...typed, ...tableCandidates(block).map((table) => amended(table, { doubt: 1 }))];
}

/** With `hasNoComments`, every line that begins with a hole is a row. */
export function candidatesFor(whole: Block, hasNoComments: boolean): Candidate[] {
  const code = fromSourceCode(whole);
  const blocks = code
    ? [code]
    : withoutTitles(whole)
        .flatMap((block) => (hasNoComments ? [block] : withoutComments(block)))
        .filter(({ lines }) => lines.length > 0)
        .flatMap(withSizes);
  return blocks.flatMap(splitIntoCells).flatMap(withFolds).flatMap(withoutLabels);
}
