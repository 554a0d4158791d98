/** The part of the browser's `Storage` that is used. Any call may throw. */
export interface Backing {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** Turns a value into versioned JSON and back. `decode` throws on anything that it cannot trust. */
export interface Codec<Value> {
  readonly encode: (value: Value) => unknown;
  readonly decode: (json: unknown) => Value;
}

export type Trouble = 'damaged' | 'later' | 'unsaved';

const LATER_VERSION = /^\{"version":([2-9]|\d\d)/;

export const PREFIX = 'throughline:';

/** Storage that never throws. What cannot be written is kept in memory, and what cannot be read is set aside. */
export class Store {
  private readonly backing: () => Backing;
  private readonly onTrouble: (trouble: Trouble) => void;
  /** Null stands for a removal. */
  private readonly unsaved = new Map<string, string | null>();
  /** The latest value of each key, so that a long list is not parsed again until another tab changes it. */
  private readonly decoded = new Map<string, { text: string; value: unknown }>();
  private readonly guarded = new Set<string>();

  /** Even reaching for the browser's storage throws where it is blocked, so it is passed as a function. */
  constructor(backing: () => Backing, onTrouble: (trouble: Trouble) => void) {
    this.backing = backing;
    this.onTrouble = onTrouble;
  }

  read<Value>(key: string, codec: Codec<Value>): Value | undefined {
    const text = this.readText(key);
    if (text === null) return undefined;
    const known = this.decoded.get(key);
    if (known?.text === text) return known.value as Value;
    try {
      const value = codec.decode(JSON.parse(text));
      this.decoded.set(key, { text, value });
      return value;
    } catch {
      // With no room for a copy, the original stays where it is, and nothing may be written over it.
      if (!this.setAside(key, text)) this.guarded.add(key);
      this.writeText(key, null);
      this.onTrouble(LATER_VERSION.test(text) ? 'later' : 'damaged');
      return undefined;
    }
  }

  write<Value>(key: string, codec: Codec<Value>, value: Value): void {
    const text = JSON.stringify(codec.encode(value));
    this.decoded.set(key, { text, value });
    this.writeText(key, text);
  }

  /** Keeps a text that cannot be read under a key of its own. Returns whether it is safely stored. */
  setAside(key: string, text: string): boolean {
    for (let copy = 1; ; copy++) {
      const aside = `aside:${copy}:${key}`;
      const there = this.readText(aside);
      if (there === null) this.writeText(aside, text);
      if (there === null || there === text) return !this.unsaved.has(aside);
    }
  }

  get isAllSaved(): boolean {
    return this.unsaved.size === 0;
  }

  remove(key: string): void {
    this.writeText(key, null);
  }

  keysFrom(start: string): string[] {
    const keys = new Set(this.unsaved.keys());
    try {
      const backing = this.backing();
      for (let index = 0; index < backing.length; index++) {
        const key = backing.key(index);
        if (key?.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
      }
    } catch {
      this.onTrouble('unsaved');
    }
    return [...keys]
      .filter((key) => key.startsWith(start) && this.readText(key) !== null)
      .toSorted();
  }

  readText(key: string): string | null {
    const kept = this.unsaved.get(key);
    if (kept !== undefined) return kept;
    try {
      return this.backing().getItem(PREFIX + key);
    } catch {
      this.onTrouble('unsaved');
      return null;
    }
  }

  private writeText(key: string, text: string | null): void {
    try {
      if (this.guarded.has(key)) throw new Error('this key is guarded');
      if (text === null) this.backing().removeItem(PREFIX + key);
      else this.backing().setItem(PREFIX + key, text);
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, text);
      this.onTrouble('unsaved');
    }
  }
}
