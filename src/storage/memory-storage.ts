import type { BrowserStorage } from './text-store.ts';

/** A map in the place of the browser's storage. */
export function memoryStorage(items: Map<string, string>): BrowserStorage {
  const keys = [...items.keys()];
  return {
    length: keys.length,
    key: (index) => keys[index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}
