import type { Change, Move } from '../state/history.ts';

/** How many values an edge can have, and how many a place of an annotation can. */
const [MARKS, ANNOTATIONS] = [3, 5];
const MAKERS = [
  undefined,
  'hint',
  'reveal',
  'undo',
  'command',
  'trial',
  'redo',
  'check',
  'kept',
] as const;

function packed(changes: readonly Change[], values: number): number[] {
  return changes.map(([place, before, after]) => (place * values + before) * values + after);
}

function unpacked(numbers: readonly number[], values: number): Change[] {
  return numbers.map((number) => [
    Math.floor(number / values / values),
    Math.floor(number / values) % values,
    number % values,
  ]);
}

/**
 * Lists of numbers in base 36, with commas inside them and colons between. The first has the anchor plus one, and then the
 * changes. Any others have the time and how long it took, in tenths of a second; what made the move; and its annotations.
 */
function textOf({ anchor, changes, at, took, by, annotations = [] }: Move): string {
  return [
    [anchor + 1, ...packed(changes, MARKS)],
    at === undefined ? [] : [at, ...(took ? [took] : [])].map((time) => Math.floor(time / 100)),
    by ? [MAKERS.indexOf(by)] : [],
    packed(annotations, ANNOTATIONS),
  ]
    .map((list) => list.map((number) => number.toString(36)).join(','))
    .join(':')
    .replace(/:+$/, '');
}

function moveOf(text: string): Move {
  const [[anchor, ...changes], [tenths, took] = [], [maker] = [], annotations] = text
    .split(':')
    .map((list) => (list ? list.split(',').map((digits) => Number.parseInt(digits, 36)) : []));
  const by = MAKERS[maker];
  return {
    changes: unpacked(changes, MARKS),
    anchor: anchor - 1,
    ...(tenths >= 0 && { at: tenths * 100 }),
    ...(took > 0 && { took: took * 100 }),
    ...(by && { by }),
    ...(annotations && { annotations: unpacked(annotations, ANNOTATIONS) }),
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
