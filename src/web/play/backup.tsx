import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../core/words.ts';
import { exportProgress, importProgress, type Imported } from '../../game/backup.ts';
import { GENRES } from '../../genres/frontends.ts';
import { download, textOf } from '../exchange/files.ts';
import { FileButton } from '../fields.tsx';
import { reloadSettings, store } from '../storage.ts';
import { today } from '../today.ts';

/** Far more than a browser's storage holds. */
const LARGEST_FILE = 50 << 20;

function describe({ results, games, kept, setAside }: Imported): string {
  return [
    `Added ${counted(results, 'result')} and ${counted(games, 'saved puzzle')}.`,
    kept > 0 && `Kept ${counted(kept, 'puzzle')} in progress here, in place of the file’s.`,
    setAside > 0 && `Set aside ${counted(setAside, 'entry', 'entries')} that could not be read.`,
    !store.isAllSaved && 'This browser’s storage is full or blocked, so keep the file.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function Backup({ onImport }: { onImport: () => void }): JSX.Element {
  const [outcome, setOutcome] = useState<Imported | string>();
  const take = async (file: File): Promise<void> => {
    const text = file.size > LARGEST_FILE ? '' : await textOf(file).catch(() => '');
    setOutcome(importProgress(store, text, GENRES));
    reloadSettings();
    onImport();
  };
  return (
    <div class="backup">
      <p class="choices">
        <button
          type="button"
          class="pill"
          onClick={() =>
            download(`throughline-${today.peek()}.json`, exportProgress(store), 'application/json')
          }
        >
          Export progress
        </button>
        <FileButton label="Import progress" onFile={(file) => void take(file)} />
      </p>
      <p class={typeof outcome === 'string' ? 'note fault' : 'note'} role="status">
        {typeof outcome === 'object' ? describe(outcome) : outcome}
      </p>
    </div>
  );
}
