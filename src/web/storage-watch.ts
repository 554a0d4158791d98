import { signal, type ReadonlySignal } from '@preact/signals';
import { Repository, type Trouble } from '../storage/repository.ts';

const RETRY_EVERY_MILLISECONDS = 5000;

/** The site's repository, which hears of other tabs' changes and keeps trying to save what the browser has refused. */
export function openRepository(): {
  repository: Repository;
  storageTrouble: ReadonlySignal<Trouble | undefined>;
} {
  const storageTrouble = signal<Trouble | undefined>(undefined);
  const repository = new Repository(
    () => localStorage,
    (trouble) => (storageTrouble.value = trouble),
  );
  addEventListener('storage', ({ key }) => repository.changedElsewhere(key));
  setInterval(() => repository.saveAgain(), RETRY_EVERY_MILLISECONDS);
  addEventListener('pagehide', () => repository.saveAgain());
  addEventListener('beforeunload', (event) => {
    repository.saveAgain();
    if (!repository.isAllSaved) event.preventDefault();
  });
  return { repository, storageTrouble };
}
