import type { Action } from '../core/frontend.ts';
import type { PlayEvent } from '../game/events.ts';
import { walkThroughOf, type PlayState } from '../game/state.ts';

export const LETTERS: Readonly<Partial<Record<Action, string>>> = {
  undo: 'U',
  redo: 'R',
  new: 'N',
  hint: 'H',
  check: 'C',
  tool: 'X',
  trial: 'T',
  discard: 'D',
};

const WALK_THROUGH_KEYS: Readonly<Partial<Record<string, PlayEvent>>> = {
  Escape: { type: 'walk-through-closed' },
  ArrowLeft: { type: 'walk-through-step', by: -1 },
  ArrowRight: { type: 'walk-through-step', by: 1 },
};

/** With Ctrl or Cmd held, every key but undo's and redo's is the browser's. */
export function chordAction(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  if (altKey || !(ctrlKey || metaKey)) return undefined;
  if (key.toUpperCase() === 'Z') return shiftKey ? 'redo' : 'undo';
  return key.toUpperCase() === 'Y' && ctrlKey ? 'redo' : undefined;
}

export function isPlainKey({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !(ctrlKey || metaKey || altKey);
}

function letterAction({ key, repeat }: KeyboardEvent, { options }: PlayState): Action | undefined {
  const action = options.actions.find((each) => LETTERS[each] === key.toUpperCase());
  return !repeat || action === 'undo' || action === 'redo' ? action : undefined;
}

/** What a key means to the game, as opposed to the board. Single letters can be switched off. */
export function eventForKey(
  event: KeyboardEvent,
  state: PlayState,
  takesLetters: boolean,
): PlayEvent | undefined {
  const isPlain = isPlainKey(event);
  const action =
    chordAction(event) ?? (isPlain && takesLetters ? letterAction(event, state) : undefined);
  if (action) return { type: 'action', action };
  return isPlain && walkThroughOf(state) ? WALK_THROUGH_KEYS[event.key] : undefined;
}

/** Whether the control that has the focus needs this key for itself. */
export function isForControl({ key, target }: KeyboardEvent): boolean {
  return (
    (key === ' ' || key === 'Enter') && Boolean((target as Partial<Element>).closest?.('a, button'))
  );
}
