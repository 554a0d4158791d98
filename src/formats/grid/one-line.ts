// A whole board on one line.
import { rowsOf } from '../reading.ts';
import { amended, describeSize, type Block, type Candidate } from './candidate.ts';
import { sidesNamedIn } from './sizes.ts';

/** Of a board that a line may be folded into. */
const SHORTEST_SIDE = 3;
/** The cells of a smaller square are as likely a board one cell high. */
const SHORTEST_SURE_SIDE = 4;

/** The block, and the same cut into lines where a mark stands between its rows, as in `1..3/..31/3.3.`. */
export function withRowBreaks(block: Block): Block[] {
  if (block.lines.length > 1) return [block];
  for (const mark of ['\\n', '/', '|', ';', ',', ' ']) {
    const lines = block.lines[0]
      .split(mark)
      .map((part) => part.trim())
      .filter(Boolean);
    const areRows = lines.length > 2 && lines.every((line) => line.length > 2);
    if (areRows) return [block, amended({ ...block, lines }, { doubt: 1 })];
  }
  return [block];
}

/** A single row, and the rectangles into which its cells could be folded. */
export function withFolds(strip: Candidate): Candidate[] {
  const [cells] = strip.rows;
  if (strip.rows.length > 1) return [strip];
  const sides = strip.size?.sides ?? sidesNamedIn(strip.heading);
  const dilemma = {
    question: `the ${cells.length} cells on this one line could make boards of different shapes`,
    advice: `put each row on a line of its own${sides ? '' : `, or put the size first as ${cells.length}x1`}`,
  };
  const folded = (width: number): Candidate =>
    amended(
      { ...strip, rows: rowsOf(cells, width), dilemma },
      {
        warning: `the one line of cells is taken for a board ${describeSize({ width, height: cells.length / width })}`,
      },
    );
  if (sides && sides[0] * sides[1] === cells.length)
    return sides.includes(1) ? [strip] : [...new Set(sides)].map(folded);
  const side = Math.sqrt(cells.length);
  if (Number.isInteger(side) && side >= SHORTEST_SURE_SIDE)
    return [folded(side), amended(strip, { doubt: 1 })];
  // A short row that is spaced out, and has a clue at each end, is how a board one cell high is typed.
  const looksLikeStrip =
    side < SHORTEST_SURE_SIDE &&
    strip.lines[0].trim().length > cells.length &&
    [cells[0], cells[cells.length - 1]].every((cell) => /^[\p{L}1-9]/u.test(cell));
  const rival = (width: number): Candidate =>
    amended(folded(width), { doubt: Number(looksLikeStrip) });
  for (let height = Math.floor(side); height >= SHORTEST_SIDE; height--)
    if (cells.length % height === 0) return [strip, rival(height), rival(cells.length / height)];
  return [strip];
}
