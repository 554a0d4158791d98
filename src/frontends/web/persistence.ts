import { signal } from '@preact/signals';
import { ARCHIVE_ENTRY, hasPlayed } from '../../game/storage/played.ts';
import type { Repository } from '../../game/storage/repository.ts';
import { GENRES } from '../../genres/registry.ts';

/** How the keys of drafts and downloaded books begin. The books may have gone to the archive. */
const WORK = ['draft:', 'downloads', ARCHIVE_ENTRY.key];

function hasProgress(repository: Repository): boolean {
  return (
    WORK.some((start) => repository.keysAfter(start).length > 0) ||
    GENRES.some((genre) => hasPlayed(repository, genre))
  );
}

/** Asks the browser not to erase what is stored, and knows whether it might. */
export class Persistence {
  private readonly repository: Repository;
  /** It is taken to be so until the browser answers, so that no advice flashes. */
  private readonly isSafe = signal(true);

  constructor(repository: Repository) {
    this.repository = repository;
    void this.ask()
      .catch(() => false)
      .then(
        (isKept) =>
          (this.isSafe.value = isKept || matchMedia('(display-mode: standalone)').matches),
      );
  }

  get isProgressAtRisk(): boolean {
    return !this.isSafe.value && hasProgress(this.repository);
  }

  private async ask(): Promise<boolean> {
    // Firefox alone answers with a prompt, and nothing but its name says so beforehand.
    return navigator.userAgent.includes('Firefox/')
      ? navigator.storage.persisted()
      : navigator.storage.persist();
  }
}
