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
  /** Each with the stored text that it was to replace. */
  private readonly unsaved = new Map<string, { text: string; over: string | null }>();

  /** Even reaching for the browser's storage throws where it is blocked, so it is passed as a function. */
  constructor(storage: () => BrowserStorage, prefix: string) {
    this.storage = storage;
    this.prefix = prefix;
  }

  get unsavedKeys(): string[] {
    return [...this.unsaved.keys()];
  }

  isUnsaved(key: string): boolean {
    return this.unsaved.has(key);
  }

  get(key: string): string | null {
    return this.unsaved.get(key)?.text ?? this.stored(key);
  }

  /** What the browser holds, whatever is waiting in memory. */
  stored(key: string): string | null {
    return this.attempt((storage) => storage.getItem(this.prefix + key)) ?? null;
  }

  /** What another tab has stored under a key while ours has been waiting in memory. */
  storedSince(key: string): string | null {
    const waiting = this.unsaved.get(key);
    return waiting && waiting.over !== this.stored(key) ? this.stored(key) : null;
  }

  /** Returns whether the browser took it. */
  set(key: string, text: string): boolean {
    const isSaved = this.attempt((storage) => (storage.setItem(this.prefix + key, text), true));
    if (isSaved) this.unsaved.delete(key);
    else this.setInMemory(key, text);
    return isSaved ?? false;
  }

  setInMemory(key: string, text: string): void {
    this.unsaved.set(key, { text, over: this.stored(key) });
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    this.attempt((storage) => storage.removeItem(this.prefix + key));
  }

  keys(): string[] {
    const all = this.attempt((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ''),
    );
    const stored = (all ?? [])
      .filter((key) => key.startsWith(this.prefix))
      .map((key) => key.slice(this.prefix.length));
    return [...new Set([...this.unsavedKeys, ...stored])].toSorted();
  }

  private attempt<Value>(use: (storage: BrowserStorage) => Value): Value | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}
