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

export type Trouble = 'damaged' | 'unsaved';

export const PREFIX = 'throughline:';

/** Storage that never throws. What cannot be written is kept in memory, and what cannot be read is set aside. */
export class Store {
  private readonly backing: () => Backing;
  private readonly onTrouble: (trouble: Trouble) => void;
  /** Null stands for a removal. */
  private readonly unsaved = new Map<string, string | null>();

  /** Even reaching for the browser's storage throws where it is blocked, so it is passed as a function. */
  constructor(backing: () => Backing, onTrouble: (trouble: Trouble) => void) {
    this.backing = backing;
    this.onTrouble = onTrouble;
  }

  read<Value>(key: string, codec: Codec<Value>): Value | undefined {
    const text = this.readText(key);
    if (text === null) return undefined;
    try {
      return codec.decode(JSON.parse(text));
    } catch {
      this.writeText(`damaged:${key}`, text);
      this.writeText(key, null);
      this.onTrouble('damaged');
      return undefined;
    }
  }

  write<Value>(key: string, codec: Codec<Value>, value: Value): void {
    this.writeText(key, JSON.stringify(codec.encode(value)));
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

  private readText(key: string): string | null {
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
      if (text === null) this.backing().removeItem(PREFIX + key);
      else this.backing().setItem(PREFIX + key, text);
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, text);
      this.onTrouble('unsaved');
    }
  }
}
