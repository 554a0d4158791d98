import { isSquare } from '../../../core/board.ts';
import type { Board } from '../../../core/genre.ts';
import { LINE } from '../../../core/marks.ts';
import { capitalised } from '../../../core/words.ts';
import type { Reason } from '../../../engine/reasoning/ledger.ts';
import type { Corner } from '../../../grid/corners.ts';
import { acrossClue, ANY, ONE } from './line-counts.ts';

const technique = 'corner-pairs';

/** The corners that a walk has passed, and the counts that it knew of each. */
export interface Walk {
  readonly passed: readonly Corner[];
  readonly known: readonly number[];
}

/** What a walk has decided: the edges beyond its last corner's dot, or else the other sides of that corner's cell. */
export interface Ending {
  readonly isBeyond: boolean;
  readonly counts: number;
  readonly mark: number;
  readonly marked: number;
}

/** A pair's counts in words. */
const AMOUNTS = [
  '',
  'no line',
  'one line',
  'at most one line',
  'two lines',
  'two lines or none',
  'at least one line',
  'any lines',
];

function alongDiagonal({ known }: Walk, { isBeyond, counts }: Ending): Reason {
  const start = known[0];
  return {
    technique,
    text(...numbers) {
      const isChain = numbers.length > 1;
      const given = `${isChain ? 'The first' : 'This'} ${numbers[0]} has ${AMOUNTS[start & acrossClue(ANY, numbers[0])]} at the corner opposite the marked dot.`;
      const place = isBeyond
        ? 'beyond the dot'
        : `for the ${isChain ? 'last ' : ''}${numbers.at(-1)} at the dot`;
      return `${given} ${isChain ? 'Counting along, that' : 'That'} leaves ${AMOUNTS[counts & ANY]} ${place}.`;
    },
    failure: 'Then the counts along the marked diagonal cannot all be met.',
  };
}

function amountOf(counts: number): string {
  return counts === ONE ? 'exactly one line' : AMOUNTS[counts];
}

/** How a walk gets from its first corner to its last, if they differ. */
function middleOfWalk(first: Corner, last: Corner, counts: number, number: string): string {
  if (first === last) return '';
  if (first.cell === last.cell) return ` That leaves it ${amountOf(counts)} at the other.`;
  return first.dot === last.dot
    ? ` That leaves ${amountOf(counts)} there for ${number}.`
    : ` Counting along the marked dots, ${number} has ${amountOf(counts)} at the last.`;
}

function endOfWalk({ isBeyond, mark, marked }: Ending): string {
  const isOne = (marked & (marked >> 2)) === 0;
  const edges = isBeyond
    ? 'So that dot’s remaining edge'
    : 'Away from that dot, its remaining side';
  return `${edges}${isOne ? ' must be a' : 's must be'} ${mark === LINE ? 'line' : 'cross'}${isOne ? '' : mark === LINE ? 's' : 'es'}.`;
}

function fromDotToDot({ clues }: Board, { passed, known }: Walk, ending: Ending): Reason {
  const depth = passed.length;
  const [first, last] = [passed[0], passed[depth - 1]];
  const [one, other] = [clues[first.cell], clues[last.cell]];
  const isOneCell = first.cell === last.cell;
  // Corners are passed going in and going out by turns, so the last one tells which the first was.
  const isFromNumber = ending.isBeyond === (depth % 2 === 1);
  const subject = `${isFromNumber ? 'to meet its count, ' : ''}${isOneCell ? 'this' : one === other ? 'the first' : 'the'} ${one}`;
  const place =
    first.dot === last.dot
      ? 'the marked dot'
      : isOneCell
        ? 'one marked dot'
        : 'the first marked dot';
  const number =
    one === other ? `the ${first.dot === last.dot ? 'other' : 'last'} ${other}` : `the ${other}`;
  return {
    technique,
    text: `${capitalised(subject)} has ${amountOf(known[0])} at ${place}.${middleOfWalk(first, last, known[depth - 1], number)} ${endOfWalk(ending)}`,
    failure: 'Then the counts at the marked dots cannot all be met.',
  };
}

export function reasonOfWalk(board: Board, walk: Walk, ending: Ending): Reason {
  return isSquare(board) ? alongDiagonal(walk, ending) : fromDotToDot(board, walk, ending);
}
