import type { Change, Move } from '../game/history.ts';

/** A mark before and a mark after. */
const KINDS_OF_CHANGE = 9;
const MAKERS = [undefined, 'hint', 'reveal', 'undo', 'command'] as const;

/**
 * Lists of numbers in base 36, with commas inside them and colons between. The first has the anchor plus one, and then the
 * changes. Any others have the time in tenths of a second, and what made the move.
 */
function textOf({ anchor, changes, at, by }: Move): string {
  const numbers = changes.map(
    ([edge, before, after]) => edge * KINDS_OF_CHANGE + before * 3 + after,
  );
  return [
    [anchor + 1, ...numbers],
    at === undefined ? [] : [Math.floor(at / 100)],
    by ? [MAKERS.indexOf(by)] : [],
  ]
    .map((list) => list.map((number) => number.toString(36)).join(','))
    .join(':')
    .replace(/:+$/, '');
}

function moveOf(text: string): Move {
  const [[anchor, ...numbers], [tenths] = [], [maker] = []] = text
    .split(':')
    .map((list) => (list ? list.split(',').map((digits) => Number.parseInt(digits, 36)) : []));
  const changes = numbers.map((number): Change => [
    Math.floor(number / KINDS_OF_CHANGE),
    Math.floor(number / 3) % 3,
    number % 3,
  ]);
  const by = MAKERS[maker];
  return {
    changes,
    anchor: anchor - 1,
    ...(tenths >= 0 && { at: tenths * 100 }),
    ...(by && { by }),
  };
}

function textWithDetour(move: Move): string {
  return [...(move.detour ?? []), move].map(textOf).join('|');
}

/** Every stroke saves the whole history, so the text so far is kept under its last move, which has only that one past. */
const written = new WeakMap<Move, string>();

/** Moves stand apart by spaces. Each comes after the moves of its detour, with bars between. */
export function writeMoves(moves: readonly Move[]): string {
  const known = moves.findLastIndex((move) => written.has(move));
  const earlier = known < 0 ? [] : [written.get(moves[known])];
  const text = [...earlier, ...moves.slice(known + 1).map(textWithDetour)].join(' ');
  if (known >= 0) written.delete(moves[known]);
  if (moves.length > 0) written.set(moves[moves.length - 1], text);
  return text;
}

/** Damage shows later, when the moves are played through. */
export function readMoves(text: string): Move[] {
  return (text === '' ? [] : text.split(' ')).map((each) => {
    const detour = each.split('|').map(moveOf);
    const [move] = detour.splice(-1);
    return detour.length > 0 ? { ...move, detour } : move;
  });
}
