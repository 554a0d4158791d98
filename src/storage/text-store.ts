/** The part of the browser's `Storage` that is used. Any call may throw. */
export interface BrowserStorage {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** Texts in the browser's storage, under a prefix. It never throws: what the browser refuses is kept in memory. */
export class TextStore {
  readonly prefix: string;
  private readonly storage: () => BrowserStorage;
  /** Null stands for a removal. */
  private readonly unsaved = new Map<string, string | null>();
  private readonly protectedKeys = new Set<string>();

  /** Even reaching for the browser's storage throws where it is blocked, so it is passed as a function. */
  constructor(storage: () => BrowserStorage, prefix: string) {
    this.storage = storage;
    this.prefix = prefix;
  }

  get isAllSaved(): boolean {
    return this.unsaved.size === 0;
  }

  get(key: string): string | null {
    const kept = this.unsaved.get(key);
    if (kept !== undefined) return kept;
    try {
      return this.storage().getItem(this.prefix + key);
    } catch {
      return null;
    }
  }

  /** Null removes the key. Returns whether the browser took the change. */
  set(key: string, text: string | null): boolean {
    this.unsaved.set(key, text);
    if (this.protectedKeys.has(key)) return false;
    try {
      if (text === null) this.storage().removeItem(this.prefix + key);
      else this.storage().setItem(this.prefix + key, text);
      return this.unsaved.delete(key);
    } catch {
      return false;
    }
  }

  /** From now on, changes to this key stay in memory. */
  protect(key: string): void {
    this.protectedKeys.add(key);
  }

  keys(): string[] {
    const keys = new Set([...this.unsaved.keys(), ...this.storedKeys()]);
    return [...keys].filter((key) => this.get(key) !== null).toSorted();
  }

  private storedKeys(): string[] {
    try {
      const storage = this.storage();
      return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '')
        .filter((key) => key.startsWith(this.prefix))
        .map((key) => key.slice(this.prefix.length));
    } catch {
      return [];
    }
  }
}
