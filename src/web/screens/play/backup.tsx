import { signal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { counted } from '../../../core/words.ts';
import { GENRES } from '../../../genres/frontends.ts';
import { importProgress, type Imported } from '../../../storage/import.ts';
import { switchesOf } from '../../../storage/settings.ts';
import { FileButton } from '../../controls/fields.tsx';
import { textOf } from '../../controls/files.ts';
import { ExportButton, KeepingAdvice } from '../../controls/storage-notes.tsx';
import { useServices } from '../../services.ts';

/** Far more than a browser's storage holds. */
const LARGEST_FILE = 50 << 20;

interface Outcome extends Partial<Pick<Imported, 'switches' | 'undo'>> {
  readonly text: string;
  readonly isFault?: boolean;
}

/** It outlasts the dialog, so that an import can still be undone after a look at what it did. */
const createOutcome = (): Signal<Outcome | undefined> => signal(undefined);

function describe(imported: Imported, isAllSaved: boolean): string {
  const { results, games, drafts, books, courses, waiting, setAside, switches } = imported;
  const counts = { result: results, 'saved puzzle': games, draft: drafts, book: books };
  const added = Object.entries(counts).flatMap(([name, count]) =>
    count > 0 ? counted(count, name) : [],
  );
  if (courses > 0) added.push(`progress in ${counted(courses, 'course')}`);
  return [
    added.length > 0
      ? `Added ${new Intl.ListFormat('en-GB').format(added)}.`
      : 'The file has no progress that is not already here.',
    waiting > 0 && `${counted(waiting, 'puzzle waits', 'puzzles wait')} under Unfinished.`,
    setAside > 0 && `Set aside ${counted(setAside, 'entry', 'entries')} that could not be read.`,
    switches && 'Your settings are kept.',
    !isAllSaved && 'This browser’s storage is full or blocked, so keep the file.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function Backup(): JSX.Element {
  const { repository, settings, changeSettings, lasting } = useServices();
  const outcome = lasting(createOutcome);
  const { text, isFault, switches, undo } = outcome.value ?? {};
  const take = async (file: File): Promise<void> => {
    const content = file.size > LARGEST_FILE ? '' : await textOf(file).catch(() => '');
    const imported = importProgress(repository, content, GENRES);
    outcome.value =
      typeof imported === 'string'
        ? { text: imported, isFault: true }
        : { ...imported, text: describe(imported, repository.isAllSaved) };
  };
  const takeSwitches = (): void => {
    const own = switchesOf(settings.peek());
    changeSettings(() => ({ ...switches }));
    outcome.value = {
      text: 'The file’s settings are in use.',
      undo: () => (changeSettings(() => own), undo?.()),
    };
  };
  const takeBack = (): void => {
    undo?.();
    outcome.value = {
      text: 'The import is undone, apart from anything that you have played since.',
    };
  };
  return (
    <div class="backup">
      <p class="choices">
        <ExportButton label="Export progress" />
        <FileButton label="Import progress" onFile={(file) => void take(file)} />
      </p>
      <p class={isFault ? 'note fault' : 'note'} role="status">
        {text}
      </p>
      {(switches ?? undo) && (
        <p class="choices">
          {undo && (
            <button type="button" class="pill" onClick={takeBack}>
              Undo import
            </button>
          )}
          {switches && (
            <button type="button" class="pill" onClick={takeSwitches}>
              Use the file’s settings
            </button>
          )}
        </p>
      )}
      {!text && <KeepingAdvice />}
    </div>
  );
}
