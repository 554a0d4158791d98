import {
  Check,
  ChevronLeft,
  ChevronRight,
  Delete,
  Eraser,
  Eye,
  Lightbulb,
  Minus,
  Plus,
  Redo2,
  Undo2,
  X,
  type LucideIcon,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { LINE } from '../../core/marks.ts';
import type { Action } from '../../core/player.ts';
import type { Tour } from './adviser.ts';
import { LETTERS } from './keys.ts';
import type { Table } from './table.ts';

export const BUTTONS: Readonly<Record<Action, readonly [label: string, icon: LucideIcon]>> = {
  undo: ['Undo', Undo2],
  redo: ['Redo', Redo2],
  tool: ['Line/X', Minus],
  hint: ['Hint', Lightbulb],
  check: ['Check', Check],
  'clear-path': ['Clear path', Delete],
  clear: ['Clear', Eraser],
  reveal: ['Reveal answer', Eye],
  new: ['New', Plus],
};

function ActionButton({ table, action }: { table: Table; action: Action }): JSX.Element {
  const [usual, Icon] = BUTTONS[action];
  const label = table.player.labels?.[action] ?? usual;
  const letter = LETTERS[action];
  const drawsLines = table.tool.value === LINE;
  const isNext = action === 'new' && (table.won.value || !table.game.value);
  return (
    <button
      type="button"
      class={isNext ? 'action primary' : 'action'}
      title={letter && `${label} (${letter})`}
      aria-keyshortcuts={letter}
      aria-pressed={action === 'tool' ? !drawsLines : undefined}
      // A button that is really disabled would drop the keyboard's focus.
      aria-disabled={!table.can(action)}
      onClick={() => table.act(action)}
    >
      {action === 'tool' ? (
        <span class="tools" aria-hidden="true">
          <Minus class={drawsLines ? 'chosen' : ''} />
          <X class={drawsLines ? '' : 'chosen'} />
        </span>
      ) : (
        <Icon aria-hidden="true" />
      )}
      {label}
    </button>
  );
}

function TourButtons({ table, tour: { hints, index } }: { table: Table; tour: Tour }): JSX.Element {
  return (
    <div class="buttons">
      <div class="row">
        <button
          type="button"
          class="action"
          aria-disabled={index === 0}
          onClick={() => table.adviser.showStep(hints, index - 1)}
        >
          <ChevronLeft aria-hidden="true" />
          Previous
        </button>
        <button
          type="button"
          class="action primary"
          aria-disabled={index === hints.length}
          onClick={() => table.adviser.showStep(hints, index + 1)}
        >
          <ChevronRight aria-hidden="true" />
          Next
        </button>
      </div>
      <div class="row">
        <span class="step-count">
          {index < hints.length ? `Step ${index + 1} of ${hints.length}` : 'Solved'}
        </span>
        <button type="button" class="action" onClick={() => table.refresh()}>
          <X aria-hidden="true" />
          Close
        </button>
      </div>
    </div>
  );
}

export function Buttons({ table }: { table: Table }): JSX.Element {
  const tour = table.adviser.tour.value;
  if (tour) return <TourButtons table={table} tour={tour} />;
  return (
    <div class="buttons">
      {table.player.buttons.map((row) => (
        <div class="row" key={row[0]}>
          {row.map((action) => (
            <ActionButton key={action} table={table} action={action} />
          ))}
        </div>
      ))}
    </div>
  );
}
