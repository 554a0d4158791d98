import { memoryStorage } from '../../src/game/storage/memory-storage.ts';
import { Repository, type Trouble } from '../../src/game/storage/repository.ts';

/** A repository over a map, as a browser's would be over its own storage. `reopen` gives the one that a reload would. */
export function repositoryOf(entries: Record<string, string> = {}) {
  const items = new Map(Object.entries(entries).map(([key, text]) => [`throughline:${key}`, text]));
  const troubles: (Trouble | undefined)[] = [];
  const reopen = () =>
    new Repository(
      () => memoryStorage(items),
      (trouble) => troubles.push(trouble),
    );
  return { repository: reopen(), reopen, troubles, items };
}
