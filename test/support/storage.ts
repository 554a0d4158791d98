import { Repository, type Trouble } from '../../src/storage/repository.ts';
import type { BrowserStorage } from '../../src/storage/text-store.ts';

export function storageOver(items: Map<string, string>): BrowserStorage {
  return {
    length: items.size,
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

/** A repository over a map, as a browser's would be over its own storage. `reopen` gives the one that a reload would. */
export function repositoryOf(entries: Record<string, string> = {}) {
  const items = new Map(Object.entries(entries).map(([key, text]) => [`throughline:${key}`, text]));
  const troubles: (Trouble | undefined)[] = [];
  const reopen = () =>
    new Repository(
      () => storageOver(items),
      (trouble) => troubles.push(trouble),
    );
  return { repository: reopen(), reopen, troubles, items };
}
