import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Preset } from '../../core/genre.ts';
import type { Player } from '../../core/player.ts';
import { counted } from '../../core/words.ts';
import { drafts } from '../workers/supply.ts';
import { Buttons } from './buttons.tsx';
import { CustomDialog } from './custom-dialog.tsx';
import { Header } from './header.tsx';
import { Message } from './message.tsx';
import { PlayBoard } from './play-board.tsx';
import { PresetPicker } from './preset-picker.tsx';
import type { Table } from './table.ts';
import { useTable } from './use-table.ts';

function Waiting({ table }: { table: Table }): JSX.Element {
  const { width, height, level } = table.preset;
  return (
    <div class="waiting">
      <p>
        Making a new {width}×{height} {level} puzzle
      </p>
      <progress aria-label="Making a puzzle" />
      <p class="note">
        {drafts.value > 0 ? `${counted(drafts.value, 'draft')} tried` : 'On the first draft'}
      </p>
      <button type="button" class="pill" onClick={() => table.cancelWaiting()}>
        Cancel
      </button>
    </div>
  );
}

export function PlayScreen({ player, preset }: { player: Player; preset: Preset }): JSX.Element {
  const table = useTable(player, preset);
  const choosing = useSignal(false);
  const setChoosing = (open: boolean): void => {
    choosing.value = table.covered = open;
    table.showClock();
  };
  const game = table.game.value;
  return (
    <main class="play">
      <Header table={table} />
      <PresetPicker table={table} onCustom={() => setChoosing(true)} />
      <div class="stage">
        {table.waiting.value ? (
          <Waiting table={table} />
        ) : (
          game && <PlayBoard key={game.id} table={table} game={game} />
        )}
      </div>
      <Message table={table} />
      <Buttons table={table} />
      {choosing.value && (
        <CustomDialog player={player} from={preset} onClose={() => setChoosing(false)} />
      )}
    </main>
  );
}
