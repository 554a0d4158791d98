// A grid may begin with its size.
import type { Size } from '../../core/board.ts';
import { quoted } from '../reading.ts';
import { amended, type Block, type Sides } from './candidate.ts';
import { fieldsOf, fitsAmong, widthOf } from './cells.ts';

/** Two numbers, perhaps with a cross between, as a person or a spreadsheet writes them. */
const SIZE_LINE = /^[\s"]*(\d+)"?(?: *[x×] *| *[\t;,] *|[^\S\t]+)"?(\d+)[\s";,]*$/i;
const LONGEST_SIZE_LINE = 250;
const ONE_NUMBER = /^\s*(\d{1,3})\s*$/;
/** The third number counts the pairs or the clues. */
export const THREE_NUMBERS = /^\s*(\d+) (\d+) \d+\s*$/;
/** With every cell after it, on the same line. */
const SIZE_AND_CELLS = /^\s*((\d{1,3})(?: ?[x×] ?|[ ,;\t])(\d{1,3}))(?:: ?|[ ,;\t])(.{6,})$/i;
/** The same for a square, with one number. */
const SIDE_AND_CELLS = /^\s*(\d{1,3})[ :,;\t]+(\S.{8,})$/;

function sidesFrom(match: RegExpExecArray | null): Sides | undefined {
  return match ? [Number(match[1]), Number(match[2] ?? match[1])] : undefined;
}

export function sidesIn(line: string): Sides | undefined {
  return line.length > LONGEST_SIZE_LINE ? undefined : sidesFrom(SIZE_LINE.exec(line));
}

/** A number alone, which may be the side of a square. */
export function sideIn(line: string): number | undefined {
  return sidesFrom(ONE_NUMBER.exec(line))?.[0];
}

/** Unlike two bare numbers, `4x3` is hardly ever a row. */
export function hasCross(line: string): boolean {
  return /[x×]/i.test(line);
}

/** The size that a title mentions, as in `Easy 7x7`, or has as its last line. */
export function sidesNamedIn(heading: readonly string[]): Sides | undefined {
  const text = heading.join('\n');
  return (
    sidesFrom(/\b(\d{1,3}) ?[x×] ?(\d{1,3})\b/i.exec(text)) ??
    sidesIn(text.slice(text.lastIndexOf('\n') + 1))
  );
}

export function hasSides({ width, height }: Size, [one, other]: Sides): boolean {
  return (width === one && height === other) || (width === other && height === one);
}

function sized(block: Block, sides: Sides, count: number): Block {
  const line = block.lines.slice(0, count).join(' ').trim();
  return { ...block, lines: block.lines.slice(count), size: { sides, line } };
}

/** For a first line that cannot be a row: the rarer ways to give a size. */
function otherwiseSized(block: Block): Block | undefined {
  const [first, second, ...rest] = block.lines;
  const [side, secondSide, sides] = [sideIn(first), sideIn(second), sidesIn(second)];
  const three = sidesFrom(THREE_NUMBERS.exec(first));
  if (three) return sized(block, three, 1);
  if (side === undefined) return undefined;
  if (rest.length > 0 && secondSide !== undefined) return sized(block, [side, secondSide], 2);
  // A contest's file begins with the number of its boards.
  if (rest.length > 0 && sides) return sized({ ...block, lines: block.lines.slice(1) }, sides, 1);
  return sized(block, [side, side], 1);
}

function sizedOnOneLine(block: Block): Block[] {
  const readings: Block[] = [];
  const add = (line: string, sides: Sides, cells: string): void => {
    if (Math.min(...sides) >= 2 && sides[0] * sides[1] >= 6)
      readings.push({ ...block, lines: [cells], size: { sides, line } });
  };
  const [, line, one, other, cells] = SIZE_AND_CELLS.exec(block.lines[0]) ?? [];
  if (line) add(line, [Number(one), Number(other)], cells);
  const [, side, square] = SIDE_AND_CELLS.exec(block.lines[0]) ?? [];
  if (side && (fieldsOf(square).length === 1 || widthOf(square) === Number(side) ** 2))
    add(side, [Number(side), Number(side)], square);
  return [...readings, amended(block, { doubt: Number(readings.length > 0) })];
}

/** The block with its first line as the size, or as a row, or both. */
export function withSizes(block: Block): Block[] {
  const [first, ...below] = block.lines;
  if (below.length === 0) return sizedOnOneLine(block);
  const sides = sidesIn(first);
  if (!sides) {
    const other = /^[\d\s]+$/.test(first) && !fitsAmong(first, below) && otherwiseSized(block);
    return other ? [block, other] : [block];
  }
  const asSize = sized(block, sides, 1);
  if (!fitsAmong(first, below)) return [asSize];
  if (hasCross(first)) return [asSize, amended(block, { doubt: 1 })];
  const dilemma = {
    question: `the first line, ${quoted(first.trim())}, could be the size or a row`,
    advice: `put the size first as ${widthOf(first)}x${block.lines.length} if it is a row, or else remove it`,
  };
  return [asSize, { ...block, dilemma }];
}
