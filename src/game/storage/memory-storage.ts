import type { BrowserStorage } from './text-store.ts';

/** A map in the place of the browser's storage. */
export function memoryStorage(items: Map<string, string>): BrowserStorage {
  let keys: string[] = [];
  return {
    // Whoever goes through the keys asks for this first.
    get length() {
      return (keys = [...items.keys()]).length;
    },
    key: (index) => keys[index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}
