// A grid with spaces for its blanks, so that only a clue's place in its line tells its column.
import { LONGEST_SIDE } from '../../core/board.ts';
import { amended, describeSize, type Block, type Candidate } from './candidate.ts';
import { hasSides, sidesNamedIn } from './sizes.ts';

const ONLY_CLUES = /^[ \p{L}\d#]*$/u;
const WIDE_GAP = /\S {2,}\S/;

interface Placed {
  readonly text: string;
  readonly place: number;
}

function commonDivisor(one: number, other: number): number {
  return other === 0 ? one : commonDivisor(other, one % other);
}

function placed(lines: readonly string[], clue: RegExp, isRightAligned: boolean): Placed[][] {
  return lines.map((line) =>
    Array.from(line.matchAll(clue), ({ 0: text, index }) => ({
      text,
      place: index + (isRightAligned ? text.length - 1 : 0),
    })),
  );
}

/** The clues, and the characters from one column to the next. */
function columnsOf(lines: readonly string[]): { clues: Placed[][]; pitch: number } | undefined {
  for (const isRightAligned of [true, false]) {
    const clues = placed(lines, /\S+/g, isRightAligned);
    const all = clues.flat();
    const pitch = all.reduce(
      (step, { place }) => commonDivisor(step, Math.abs(place - all[0].place)),
      0,
    );
    if (pitch > 1 && all.every(({ text }) => text.length < pitch)) return { clues, pitch };
  }
  return lines.some((line) => /\S\S/.test(line))
    ? { clues: placed(lines, /\S/g, false), pitch: 1 }
    : undefined;
}

/**
 * Nothing, unless the block looks like such a grid. Empty rows and columns at its edges cannot be seen,
 * so it is trusted only if it has a frame, or the size that the text gives, or else is square.
 */
export function alignedCandidates(block: Block): Candidate[] {
  const { lines, isFramed = false } = block;
  if (lines.length < 2 || !lines.every((line) => ONLY_CLUES.test(line))) return [];
  const found = lines.some((line) => / \S|\S /.test(line)) && columnsOf(lines);
  if (!found) return [];
  const { clues, pitch } = found;
  const places = clues.flat().map(({ place }) => place);
  const leftmost = places.reduce((one, other) => Math.min(one, other));
  const rightmost = (isFramed ? lines.map(({ length }) => length - 1) : places).reduce(
    (one, other) => Math.max(one, other),
  );
  const start = isFramed ? leftmost % pitch : leftmost;
  const size = { width: Math.floor((rightmost - start) / pitch) + 1, height: lines.length };
  if (size.width < 1 || Math.max(size.width, size.height) > LONGEST_SIDE) return [];
  const rows = clues.map((row) => {
    const cells = Array.from({ length: size.width }, () => '');
    for (const { text, place } of row) cells[(place - start) / pitch] = text;
    return cells;
  });
  // A row that is only short has more likely lost a cell.
  if (
    !rows.some((row) =>
      row.slice(0, isFramed ? undefined : row.findLastIndex(Boolean)).includes(''),
    )
  )
    return [];

  const sides = block.size?.sides ?? sidesNamedIn(block.heading);
  const isTrusted = sides
    ? hasSides(size, sides)
    : isFramed || (size.width === size.height && leftmost < pitch);
  const objection = isTrusted
    ? undefined
    : 'this seems to be a grid with spaces for blanks, which does not show where the board ends; write . for each blank';
  const warning = `spaces are taken for blanks, which makes the board ${describeSize(size)}`;
  const doubt = Number(!isFramed && !lines.some((line) => WIDE_GAP.test(line)));
  const dilemma = {
    question: 'the spaces could be blank cells, or just gaps between cells',
    advice: 'write . for each blank, and one space between cells',
  };
  return [
    amended({ ...block, rows, objection, ...(doubt === 0 && { dilemma }) }, { doubt, warning }),
  ];
}
