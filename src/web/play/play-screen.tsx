import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Frontend } from '../../core/frontend.ts';
import { counted } from '../../core/words.ts';
import { Announcer } from '../announcer.tsx';
import { focusBoard, wideness } from '../board/frame.tsx';
import { drafts } from '../workers/supply.ts';
import { Buttons } from './buttons.tsx';
import { Caption } from './caption.tsx';
import { Dialogs } from './dialogs.tsx';
import { Header } from './header.tsx';
import { Message } from './message.tsx';
import { PlayBoard } from './play-board.tsx';
import { PresetPicker } from './preset-picker.tsx';
import type { Source } from './source.ts';
import type { Table } from './table.ts';
import { useTable } from './use-table.ts';

function Waiting({ table }: { table: Table }): JSX.Element {
  return (
    <div class="waiting">
      <p>{table.source.task}</p>
      <progress aria-label={table.source.task} />
      <p class="note">{drafts.value > 0 && `${counted(drafts.value, 'draft')} tried`}</p>
      <button type="button" class="pill" onClick={() => table.dealer.cancel()}>
        Cancel
      </button>
    </div>
  );
}

/** A button that goes while it has the keyboard's focus hands that to the board. */
function useFocusRescue(): void {
  useLayoutEffect(() => {
    let focused: Element | undefined;
    const listening = new AbortController();
    const remember = (): void =>
      void (focused =
        document.querySelector('.play button:focus-visible:not(dialog *)') ?? undefined);
    addEventListener('keydown', remember, { signal: listening.signal, capture: true });
    const observer = new MutationObserver(() => {
      if (focused?.isConnected !== false) return;
      focused = undefined;
      if (document.activeElement === document.body) focusBoard();
    });
    for (const part of document.querySelectorAll('.play, .play > .message'))
      observer.observe(part, { childList: true });
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, []);
}

export function PlayScreen({
  frontend,
  source,
}: {
  frontend: Frontend;
  source: Source;
}): JSX.Element {
  const table = useTable(frontend, source);
  const { preset } = source;
  const game = table.game.value;
  useFocusRescue();
  return (
    <main class="play" style={game && wideness(game.board)}>
      <Header table={table} />
      {preset && game?.trial === undefined ? (
        <PresetPicker
          frontend={frontend}
          current={preset}
          onCustom={() => table.showDialog('custom')}
        />
      ) : (
        <Caption table={table} />
      )}
      <div class="stage">
        {table.dealer.waiting.value ? (
          <Waiting table={table} />
        ) : (
          game && <PlayBoard table={table} game={game} />
        )}
      </div>
      <Message table={table} />
      <Buttons table={table} />
      <Announcer />
      <Dialogs table={table} />
    </main>
  );
}
