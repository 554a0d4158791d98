import { DOWN, LEFT, RIGHT, UP } from '../../core/lattice.ts';
import type { Action } from '../../core/player.ts';
import { toggleMute } from '../storage.ts';
import type { Table } from './table.ts';

export const LETTERS: Readonly<Partial<Record<Action, string>>> = {
  undo: 'U',
  redo: 'R',
  new: 'N',
  hint: 'H',
  check: 'C',
  tool: 'X',
};

const ARROWS: Readonly<Partial<Record<string, number>>> = {
  ArrowUp: UP,
  ArrowRight: RIGHT,
  ArrowDown: DOWN,
  ArrowLeft: LEFT,
};

/** With Ctrl or Cmd held, every key but undo's and redo's is the browser's. */
function actionOf(event: KeyboardEvent): Action | undefined {
  const letter = event.key.toUpperCase();
  if (event.ctrlKey || event.metaKey) {
    if (letter === 'Z') return event.shiftKey ? 'redo' : 'undo';
    return letter === 'Y' && event.ctrlKey ? 'redo' : undefined;
  }
  return (Object.keys(LETTERS) as Action[]).find((action) => LETTERS[action] === letter);
}

function move(table: Table, key: string): boolean {
  const direction = ARROWS[key];
  const tour = table.adviser.tour.peek();
  if (!tour) {
    if (direction !== undefined) return table.pen.fromTip((stroke) => stroke.steer(direction));
    return key === 'Backspace' && table.pen.fromTip((stroke) => stroke.retract());
  }
  if (key === 'Escape') table.refresh();
  else if (direction === LEFT || direction === RIGHT)
    table.adviser.showStep(tour.hints, tour.index + (direction === LEFT ? -1 : 1));
  else return false;
  return true;
}

export function handleKey(table: Table, event: KeyboardEvent): void {
  if (event.altKey || table.dialog.peek()) return;
  const action = actionOf(event);
  if (action) {
    event.preventDefault();
    if (!event.repeat || action === 'undo' || action === 'redo') table.act(action);
  } else if (event.ctrlKey || event.metaKey) {
    return;
  } else if (event.key.toUpperCase() === 'M') {
    if (!event.repeat) toggleMute();
  } else if (move(table, event.key)) {
    event.preventDefault();
  }
}
