import { emptyMarks, type Marks } from '../../core/marks.ts';
import type { Action } from '../../core/frontend.ts';
import { capitalised } from '../../core/words.ts';
import { plain } from '../../game/notices.ts';
import type { Table } from './table.ts';
import { toolsOf } from './tools.ts';

interface Behaviour {
  readonly can: (table: Table) => boolean;
  /** Returns what to tell a screen reader, unless the message area will say it. */
  readonly run: (table: Table) => string | void;
}

function isInPlay({ game, won }: Table): boolean {
  return game.value !== undefined && !won.value;
}

function withoutLastPath({ scene, frontend }: Table): Marks | undefined {
  const marks = scene && frontend.gestures.clearPath?.(scene);
  return marks === scene?.marks ? undefined : marks;
}

function changing(change: (table: Table) => void, said?: string): Behaviour['run'] {
  return (table) => {
    change(table);
    table.refresh();
    return said;
  };
}

export const ACTIONS: Readonly<Record<Action, Behaviour>> = {
  undo: {
    can: ({ game, session }) => game.value !== undefined && session.canUndo,
    run: changing(({ session }) => session.undo(), 'Undone.'),
  },
  redo: {
    can: ({ game, session }) => game.value !== undefined && session.canRedo,
    run: changing(({ session }) => session.redo(), 'Redone.'),
  },
  hint: { can: isInPlay, run: ({ adviser }) => void adviser.hint() },
  check: {
    can: (table) => isInPlay(table) && table.frontend.buttons.flat().includes('check'),
    run: ({ adviser }) => void adviser.check(),
  },
  reveal: {
    can: (table) => isInPlay(table) && table.game.value?.solution !== undefined,
    run: changing(({ session }) => session.reveal()),
  },
  tool: {
    can: () => true,
    run(table) {
      const tools = toolsOf(table.frontend);
      table.chooseTool(tools[(tools.indexOf(table.tool.peek()) + 1) % tools.length]);
      return `${capitalised(table.tool.peek())} tool.`;
    },
  },
  'clear-path': {
    can: (table) => isInPlay(table) && withoutLastPath(table) !== undefined,
    run(table) {
      const marks = withoutLastPath(table);
      if (marks) table.play(marks);
      return 'Path cleared.';
    },
  },
  clear: {
    can: ({ game }) => game.value?.history.marks.some(Boolean) ?? false,
    run(table) {
      if (table.session.game) table.play(emptyMarks(table.session.game.board.lattice));
      return 'Cleared.';
    },
  },
  new: { can: () => true, run: ({ dealer }) => dealer.next() },
  trial: {
    can: isInPlay,
    run(table) {
      const { session } = table;
      const begins = session.game?.trial === undefined;
      if (begins) session.startTrial();
      else session.endTrial(true);
      table.refresh();
      table.notice.value = plain(
        begins
          ? 'Trial mode: go on in another ink, and then keep it or throw it away.'
          : 'The trial’s marks are kept.',
      );
    },
  },
  discard: {
    can: ({ game }) => game.value?.trial !== undefined,
    run(table) {
      const { trial, history } = table.session.game ?? {};
      table.session.endTrial(false);
      table.refresh();
      table.notice.value = plain(
        `The trial is thrown away.${history?.done === trial ? '' : ' Redo brings its marks back.'}`,
      );
    },
  },
};
