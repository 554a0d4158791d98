import { createStore, getMany, promisifyRequest } from 'idb-keyval';
import type { Database } from '../../game/storage/archive.ts';
import type { Listing } from '../../game/storage/listings.ts';

/** An entry's text is under its key. Its listings are under that key in an array, which sorts after every string. */
export function openDatabase(name: string = 'throughline'): Database {
  const store = createStore(name, 'archive');
  return {
    read: async (keys) => getMany([...keys], store),
    keys: async (start, most) =>
      store('readonly', (records) => {
        const range = IDBKeyRange.bound(start, `${start}\uffff`);
        return promisifyRequest(records.getAllKeys(range, most)) as Promise<string[]>;
      }),
    listings: async () =>
      store('readonly', async (records) => {
        const all = records.getAll(IDBKeyRange.lowerBound([]));
        return new Map(await promisifyRequest<[string, Listing[]][]>(all));
      }),
    replace: async (replacements) =>
      store('readwrite', async (records) => {
        const made = new Set<string>();
        for (const { key, expected, text, listings } of replacements) {
          const found = records.get(key);
          found.onsuccess = () => {
            if (found.result !== expected) return;
            if (text === undefined) records.delete(key);
            else records.put(text, key);
            if (listings.length > 0) records.put([key, listings], [key]);
            else if (expected !== undefined) records.delete([key]);
            made.add(key);
          };
        }
        await promisifyRequest(records.transaction);
        return made;
      }),
  };
}
