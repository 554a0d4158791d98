import { DOWN, LEFT, RIGHT, UP } from '../../core/lattice.ts';
import type { Action } from '../../core/frontend.ts';
import { announce } from '../announcer.tsx';
import { focusBoard } from '../board/frame.tsx';
import { settings, toggleMute } from '../storage.ts';
import type { Table } from './table.ts';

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

export const ARROWS: Readonly<Partial<Record<string, number>>> = {
  ArrowUp: UP,
  ArrowRight: RIGHT,
  ArrowDown: DOWN,
  ArrowLeft: LEFT,
};

/** By how much each key zooms. */
export const ZOOMS: Readonly<Partial<Record<string, number>>> = {
  '+': 1.4,
  '=': 1.4,
  '-': 1 / 1.4,
};

type Handler = (() => void) | undefined;

/** With Ctrl or Cmd held, every key but undo's and redo's is the browser's. */
export function chordAction({
  key,
  shiftKey,
  ctrlKey,
}: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (key.toUpperCase() === 'Z') return shiftKey ? 'redo' : 'undo';
  return key.toUpperCase() === 'Y' && ctrlKey ? 'redo' : undefined;
}

function chord(table: Table, event: KeyboardEvent): Handler {
  const action = chordAction(event);
  return action && (() => table.act(action));
}

/** These work anywhere on the screen, and so can be switched off. */
function shortcut(table: Table, { key, repeat }: KeyboardEvent): Handler {
  const letter = key.toUpperCase();
  const action = (Object.keys(LETTERS) as Action[]).find((each) => LETTERS[each] === letter);
  if (action) return () => (!repeat || action === 'undo' || action === 'redo') && table.act(action);
  if (letter !== 'M') return undefined;
  return () => {
    if (repeat) return;
    toggleMute();
    announce(settings.peek().muted ? 'Sound off.' : 'Sound on.');
  };
}

/** These only read the board or move the view. With shortcuts off, they still work while the board has the focus. */
function looking(table: Table, { key, shiftKey }: KeyboardEvent): Handler {
  const { cursor, viewport, frontend, session } = table;
  const handlers: Partial<Record<string, () => void>> = {
    '?': () => table.showDialog('keys'),
    W: () => cursor.where(),
    A: () => cursor.readRow(),
    J: () => cursor.jump(shiftKey),
    S: () =>
      session.game &&
      announce(`${frontend.progress(session.game.board, session.game.history.marks)}.`),
    '0': () => viewport?.fit(),
  };
  const factor = ZOOMS[key];
  return factor ? () => viewport?.zoom(factor) : handlers[key.toUpperCase()];
}

function touring(table: Table, { key }: KeyboardEvent): Handler {
  const tour = table.adviser.tour.peek();
  if (!tour) return undefined;
  if (key === 'Escape') return () => table.refresh();
  const turn = { ArrowLeft: -1, ArrowRight: 1 }[key];
  return turn === undefined
    ? undefined
    : () => table.adviser.showStep(tour.hints, tour.index + turn);
}

function moving(
  { cursor }: Table,
  { key, shiftKey, repeat }: KeyboardEvent,
  isOnControl: boolean,
): Handler {
  const direction = ARROWS[key];
  if (direction !== undefined) return () => cursor.step(direction, shiftKey);
  if (key === 'Backspace') return () => cursor.retract();
  if (key === 'Home' || key === 'End') return () => cursor.toRowEnd(key === 'End');
  return (key === ' ' || key === 'Enter') && !isOnControl
    ? () => repeat || cursor.togglePen()
    : undefined;
}

export function isAt({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.matches(selector);
}

export function handleKey(table: Table, event: KeyboardEvent): void {
  if (event.altKey || table.dialog.peek()) return;
  const { shortcuts } = settings.peek();
  const isChord = event.ctrlKey || event.metaKey;
  const other = isChord
    ? chord(table, event)
    : ((shortcuts ? shortcut(table, event) : undefined) ??
      (shortcuts || isAt(event, '.frame') ? looking(table, event) : undefined) ??
      touring(table, event));
  const move = isChord || other ? undefined : moving(table, event, isAt(event, 'a, button'));
  // The pen's key would otherwise press whichever button still had the focus.
  if (move) focusBoard();
  if (!other && !move) return;
  event.preventDefault();
  (other ?? move)?.();
}
