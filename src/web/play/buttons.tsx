import {
  Check,
  ChevronLeft,
  ChevronRight,
  Delete,
  Eraser,
  Eye,
  Lightbulb,
  Minus,
  Pencil,
  Plus,
  Redo2,
  Undo2,
  X,
  type LucideIcon,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { Action } from '../../core/frontend.ts';
import { settings } from '../storage.ts';
import type { Tour } from './adviser.ts';
import { LETTERS } from './keys.ts';
import type { Table } from './table.ts';
import { toolsOf, type Tool } from './tools.ts';

const BUTTONS: Readonly<Partial<Record<Action, readonly [label: string, icon: LucideIcon]>>> = {
  undo: ['Undo', Undo2],
  redo: ['Redo', Redo2],
  hint: ['Hint', Lightbulb],
  check: ['Check', Check],
  'clear-path': ['Clear path', Delete],
  clear: ['Clear', Eraser],
  reveal: ['Reveal answer', Eye],
  new: ['New', Plus],
};

const TOOLS: Readonly<Record<Tool, readonly [label: string, icon: LucideIcon]>> = {
  line: ['Path', Minus],
  pencil: ['Pencil', Pencil],
  cross: ['Cross', X],
};

/** Two tools are a switch. Three go round, and the button names the one in hand. */
function toolFace(table: Table): [label: string, icon: JSX.Element, pressed: boolean | undefined] {
  const tools = toolsOf(table.frontend);
  const chosen = table.tool.value;
  const icons = tools.map((tool) => {
    const Icon = TOOLS[tool][1];
    return <Icon key={tool} class={tool === chosen ? 'chosen' : ''} />;
  });
  const icon = (
    <span class="tools" aria-hidden="true">
      {icons}
    </span>
  );
  return tools.length === 2
    ? ['Line/X', icon, chosen === 'cross']
    : [TOOLS[chosen][0], icon, undefined];
}

function ActionButton({ table, action }: { table: Table; action: Action }): JSX.Element {
  const [usual, Icon] = BUTTONS[action] ?? [];
  const [label, icon, pressed] = Icon
    ? [table.frontend.labels?.[action] ?? usual, <Icon key="icon" aria-hidden="true" />]
    : toolFace(table);
  const letter = settings.value.shortcuts ? LETTERS[action] : undefined;
  const isNext = action === 'new' && (table.won.value || !table.game.value);
  return (
    <button
      type="button"
      class={isNext ? 'action primary' : 'action'}
      title={letter && `${label} (${letter})`}
      aria-keyshortcuts={letter}
      aria-pressed={pressed}
      // A button that is really disabled would drop the keyboard's focus.
      aria-disabled={!table.can(action)}
      onClick={() => table.act(action)}
    >
      {icon}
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
  const { buttons, notes } = table.frontend;
  const showsPencil = notes && (settings.value.pencil || table.tool.value !== 'line');
  const rows = showsPencil ? buttons.with(0, buttons[0].toSpliced(2, 0, 'tool')) : buttons;
  return (
    <div class="buttons">
      {rows.map((row) => (
        <div class="row" key={row[0]}>
          {row.map((action) => (
            <ActionButton key={action} table={table} action={action} />
          ))}
        </div>
      ))}
    </div>
  );
}
