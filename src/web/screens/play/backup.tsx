import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/words.ts';
import { GENRES } from '../../../genres/frontends.ts';
import { download, textOf } from '../../controls/files.ts';
import { FileButton } from '../../controls/fields.tsx';
import { exportProgress, importProgress, type Imported } from '../../../storage/backup.ts';
import { useServices } from '../../services.ts';

/** Far more than a browser's storage holds. */
const LARGEST_FILE = 50 << 20;

function describe({ results, games, kept, setAside }: Imported, isAllSaved: boolean): string {
  return [
    `Added ${counted(results, 'result')} and ${counted(games, 'saved puzzle')}.`,
    kept > 0 && `Kept ${counted(kept, 'puzzle')} in progress here, in place of the file’s.`,
    setAside > 0 && `Set aside ${counted(setAside, 'entry', 'entries')} that could not be read.`,
    !isAllSaved && 'This browser’s storage is full or blocked, so keep the file.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function Backup(): JSX.Element {
  const { repository, today } = useServices();
  const [outcome, setOutcome] = useState<Imported | string>();
  const take = async (file: File): Promise<void> => {
    const text = file.size > LARGEST_FILE ? '' : await textOf(file).catch(() => '');
    setOutcome(importProgress(repository, text, GENRES));
  };
  return (
    <div class="backup">
      <p class="choices">
        <button
          type="button"
          class="pill"
          onClick={() =>
            download(
              `throughline-${today.peek()}.json`,
              exportProgress(repository),
              'application/json',
            )
          }
        >
          Export progress
        </button>
        <FileButton label="Import progress" onFile={(file) => void take(file)} />
      </p>
      <p class={typeof outcome === 'string' ? 'note fault' : 'note'} role="status">
        {typeof outcome === 'object' ? describe(outcome, repository.isAllSaved) : outcome}
      </p>
    </div>
  );
}
