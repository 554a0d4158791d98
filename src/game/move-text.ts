import type { Move } from './history.ts';

/** A mark before and a mark after. */
const KINDS_OF_CHANGE = 9;

/** Every stroke saves the whole history, so each move is put into words only once. */
const texts = new WeakMap<Move, string>();

function textOf(move: Move): string {
  let text = texts.get(move);
  if (text === undefined) {
    const changes = move.changes.map(
      ([edge, before, after]) => edge * KINDS_OF_CHANGE + before * 3 + after,
    );
    texts.set(
      move,
      (text = [move.anchor + 1, ...changes].map((number) => number.toString(36)).join(',')),
    );
  }
  return text;
}

/** Moves stand apart by spaces. Each is its anchor plus one and then its changes, in base 36 with commas between. */
export function writeMoves(moves: readonly Move[]): string {
  return moves.map(textOf).join(' ');
}

/** Damage shows later, when the moves are played through. */
export function readMoves(text: string): Move[] {
  return (text === '' ? [] : text.split(' ')).map((each) => {
    const [anchor, ...numbers] = each.split(',').map((digits) => Number.parseInt(digits, 36));
    const changes = numbers.map(
      (number) =>
        [Math.floor(number / KINDS_OF_CHANGE), Math.floor(number / 3) % 3, number % 3] as const,
    );
    const move = { changes, anchor: anchor - 1 };
    texts.set(move, each);
    return move;
  });
}
