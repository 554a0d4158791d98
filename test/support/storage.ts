import { Store, type Backing, type Trouble } from '../../src/game/store.ts';

export function backingOf(items: Map<string, string>): Backing {
  return {
    length: items.size,
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

/** A store over a map, as a browser's would be over its own storage. `reopen` gives the store that a reload would. */
export function storeOf(entries: Record<string, string> = {}) {
  const items = new Map(Object.entries(entries).map(([key, text]) => [`throughline:${key}`, text]));
  const troubles: Trouble[] = [];
  const reopen = () =>
    new Store(
      () => backingOf(items),
      (trouble) => troubles.push(trouble),
    );
  return { store: reopen(), reopen, troubles };
}
