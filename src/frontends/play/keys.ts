import { characterOf } from '../board/keys.ts';
import type { Action } from '../../core/presentation.ts';
import type { PlayEvent } from '../../game/state/events.ts';
import { walkThroughOf, type PlayState } from '../../game/state/state.ts';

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
  const { shiftKey, ctrlKey, metaKey, altKey } = event;
  if (altKey || !(ctrlKey || metaKey)) return undefined;
  if (characterOf(event) === 'Z') return shiftKey ? 'redo' : 'undo';
  return characterOf(event) === 'Y' && ctrlKey ? 'redo' : undefined;
}

export function isPlainKey({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !(ctrlKey || metaKey || altKey);
}

function letterAction(event: KeyboardEvent, { options }: PlayState): Action | undefined {
  const action = options.actions.find((each) => LETTERS[each] === characterOf(event));
  return !event.repeat || action === 'undo' || action === 'redo' ? action : undefined;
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
  // A key that is held down stops at the start of the puzzle, and does not go on to undo New.
  if (action === 'undo' && event.repeat && state.game?.history.done === 0) return undefined;
  if (action) return { type: 'action', action };
  return isPlain && walkThroughOf(state) ? WALK_THROUGH_KEYS[event.key] : undefined;
}

/** Whether the control that has the focus needs this key for itself. */
export function isForControl({ key, target }: KeyboardEvent): boolean {
  const controls = key === ' ' || key === 'Enter' ? 'a, button' : 'input';
  return Boolean((target as Partial<Element>).closest?.(controls));
}
