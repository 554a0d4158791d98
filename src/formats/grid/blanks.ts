// A grid with none of the usual blanks may write them as something that is no clue in its genre, such as 0, -1 or x.
import type { Genre } from '../../core/genre.ts';
import { quoted } from '../reading.ts';
import { amended, type Candidate } from './candidate.ts';
import { isBlank, NO_VALUE, tokensOf, withoutWalls } from './cells.ts';

/** A mark that is rare may be a slip, or half of a pair, so most must occur more than twice. */
function standsForBlank(mark: string, count: number, cells: number, { numbers }: Genre): boolean {
  if (NO_VALUE.test(mark)) return true;
  const isZero = /^0+(\.0+)?$/.test(mark);
  const isLetter = /^\p{L}$/u.test(mark);
  switch (numbers) {
    case 'names':
      return (isZero || /^[xo]$/i.test(mark)) && count > 2;
    case 'order':
      return /^x$/i.test(mark) || (isZero && count > 1) || (isLetter && count > 2);
    case 'counts': {
      // An O is more likely a zero. A 4 is a whole loop, so no puzzle has many.
      const isOdd = (isLetter && !/^o$/i.test(mark)) || /^[4-9]$/.test(mark);
      return /^x$/i.test(mark) || (isOdd && count > Math.max(2, cells / 5) && count < cells);
    }
  }
}

/** Undefined if this shows that a line which was dropped as a comment has a blank, and so is a row. */
export function withBlanks(candidate: Candidate, genre: Genre): Candidate | undefined {
  if (candidate.rows.some((row) => row.some(isBlank))) return candidate;
  const cells = candidate.rows.flat();
  const counts = new Map<string, number>();
  const tally = (mark: string): void => void counts.set(mark, (counts.get(mark) ?? 0) + 1);
  cells.map(withoutWalls).forEach(tally);
  const commented = candidate.comments?.flatMap(tokensOf) ?? [];
  for (const token of commented) if (counts.has(token)) tally(token);
  const marks = [...counts].filter(([mark, count]) =>
    standsForBlank(mark, count, cells.length, genre),
  );
  if (marks.length !== 1) return candidate;
  const [[mark, count]] = marks;
  // A mark that fills the first row, and is nowhere else, may be a header or a rule.
  const [top] = candidate.rows;
  if (mark !== '-1' && count === top.length && top.every((cell) => cell === mark)) return candidate;
  if (commented.includes(mark)) return undefined;
  const rows = candidate.rows.map((row) =>
    row.map((cell) => (withoutWalls(cell) === mark ? `.${cell.slice(mark.length)}` : cell)),
  );
  const warning = NO_VALUE.test(mark) ? undefined : `${quoted(mark)} is taken for a blank`;
  return amended({ ...candidate, rows }, { warning });
}
