import type { JSX } from 'preact';
import { exportProgress } from '../../storage/export.ts';
import { TROUBLE_MESSAGES } from '../../storage/repository.ts';
import { useServices } from '../services.ts';
import { download } from './files.ts';

export function ExportButton({
  label,
  look = 'pill',
}: {
  label: string;
  look?: string;
}): JSX.Element {
  const { repository, today } = useServices();
  const save = (): void =>
    download(`throughline-${today.peek()}.json`, exportProgress(repository), 'application/json');
  return (
    <button type="button" class={look} onClick={save}>
      {label}
    </button>
  );
}

/** On every screen, for as long as the trouble lasts. */
export function StorageTrouble(): JSX.Element | undefined {
  const { repository, storageTrouble } = useServices();
  const trouble = storageTrouble.value;
  return (
    trouble && (
      <aside class="trouble" aria-label="Storage">
        <p role="alert">{TROUBLE_MESSAGES[trouble]}</p>
        <ExportButton label="Export" />
        {trouble !== 'unsaved' && (
          <button type="button" class="pill" onClick={() => repository.dismissTrouble()}>
            Dismiss
          </button>
        )}
      </aside>
    )
  );
}

/** Shown once there is progress to lose, unless the browser has promised to keep it. */
export function KeepingAdvice(): JSX.Element | false {
  return (
    useServices().persistence.isProgressAtRisk && (
      <p class="note advice">
        A browser may erase your progress, as Safari does after a week away. Install the game, or{' '}
        <ExportButton label="export a copy" look="link" />.
      </p>
    )
  );
}
