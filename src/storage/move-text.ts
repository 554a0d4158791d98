import type { Move } from '../game/history.ts';

/** A mark before and a mark after. */
const KINDS_OF_CHANGE = 9;

function textOf({ anchor, changes }: Move): string {
  const numbers = changes.map(
    ([edge, before, after]) => edge * KINDS_OF_CHANGE + before * 3 + after,
  );
  return [anchor + 1, ...numbers].map((number) => number.toString(36)).join(',');
}

/** Every stroke saves the whole history, so the text so far is kept under its last move, which has only that one past. */
const written = new WeakMap<Move, string>();

/** Moves stand apart by spaces. Each is its anchor plus one and then its changes, in base 36 with commas between. */
export function writeMoves(moves: readonly Move[]): string {
  const known = moves.findLastIndex((move) => written.has(move));
  const earlier = known < 0 ? [] : [written.get(moves[known])];
  const text = [...earlier, ...moves.slice(known + 1).map(textOf)].join(' ');
  if (known >= 0) written.delete(moves[known]);
  if (moves.length > 0) written.set(moves[moves.length - 1], text);
  return text;
}

/** Damage shows later, when the moves are played through. */
export function readMoves(text: string): Move[] {
  return (text === '' ? [] : text.split(' ')).map((each) => {
    const [anchor, ...numbers] = each.split(',').map((digits) => Number.parseInt(digits, 36));
    const changes = numbers.map(
      (number) =>
        [Math.floor(number / KINDS_OF_CHANGE), Math.floor(number / 3) % 3, number % 3] as const,
    );
    return { changes, anchor: anchor - 1 };
  });
}
