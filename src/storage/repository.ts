import { hash } from '../core/hash.ts';
import { decode, encode, versionOf, type Codec, type Decoded, type Unreadable } from './codec.ts';
import { TextStore, type BrowserStorage } from './text-store.ts';

/** One thing that is stored: where, and how. */
export interface Entry<Value> {
  readonly key: string;
  readonly codec: Codec<Value>;
}

export type Trouble = Unreadable | 'unsaved';

export const TROUBLE_MESSAGES: Readonly<Record<Trouble, string>> = {
  damaged: 'Something that was saved here could not be read, so it has been set aside.',
  later: 'Something here was saved by a later version of Throughline, so it has been set aside.',
  unsaved:
    'This browser’s storage is full or blocked. You can play, but progress will be lost when you close the page.',
};

export const SITE_PREFIX = 'throughline:';

/** The entry's key, from the key under which one of its versions is stored. */
export function withoutVersion(storedKey: string): string {
  return storedKey.replace(/^v\d+:/, '');
}

/**
 * Newest first. An open tab of release 1.0.0 moves aside any later version that it finds under a key of its own,
 * and writes version 1 there. So each later version has a key that such a tab never reads.
 */
function storedKeysOf<Value>({ key, codec }: Entry<Value>): string[] {
  const current = versionOf(codec);
  return Array.from({ length: current }, (_, index) => current - index).map((version) =>
    version === 1 ? key : `v${version}:${key}`,
  );
}

/** Reads and writes entries, and tells subscribers when one changes. It never throws, and never destroys what it cannot read. */
export class Repository {
  private readonly texts: TextStore;
  private readonly onTrouble: (trouble: Trouble) => void;
  private readonly listeners = new Set<{ key: string; listener: () => void }>();
  /** By stored key, so that a long list is not parsed again until another tab changes it. */
  private readonly parsed = new Map<
    string,
    { text: string; found: Decoded<unknown> | Unreadable }
  >();
  /** By entry: the fingerprints of the older versions that its last reading took in. */
  private readonly merged = new Map<string, number[]>();
  private hasToldUnsaved = false;

  constructor(
    storage: () => BrowserStorage,
    onTrouble: (trouble: Trouble) => void,
    prefix: string = SITE_PREFIX,
  ) {
    this.texts = new TextStore(storage, prefix);
    this.onTrouble = onTrouble;
  }

  get isAllSaved(): boolean {
    return this.texts.isAllSaved;
  }

  /** Changes nothing in storage, so a screen may call it while it renders. An older version that has changed is merged in again. */
  read<Value>(entry: Entry<Value>): Value | undefined {
    const { key, codec } = entry;
    const included = new Set<number>();
    const fingerprints: number[] = [];
    let value: Value | undefined;
    for (const [age, storedKey] of storedKeysOf(entry).entries()) {
      const text = this.texts.get(storedKey);
      const found = text === null ? 'damaged' : this.parse(storedKey, text, codec);
      if (text === null || typeof found === 'string') continue;
      const fingerprint = age === 0 ? undefined : hash(text);
      if (fingerprint !== undefined) fingerprints.push(fingerprint);
      if (value === undefined) value = found.value;
      else if (!included.has(fingerprint ?? 0)) value = codec.upgrade?.merge(value, found.value);
      for (const each of found.merged) included.add(each);
    }
    this.merged.set(key, fingerprints);
    return value;
  }

  /** The keys of older versions are left as they are, for any old tab that still uses them. */
  write<Value>(entry: Entry<Value>, value: Value): void {
    this.setAsideIfUnreadable(entry);
    const [storedKey] = storedKeysOf(entry);
    const merged = this.merged.get(entry.key) ?? [];
    const text = encode(entry.codec, value, merged);
    this.parsed.set(storedKey, { text, found: { value, merged } });
    this.store(storedKey, text);
    this.notify(entry.key);
  }

  remove<Value>(entry: Entry<Value>): void {
    for (const storedKey of storedKeysOf(entry)) this.store(storedKey, null);
    this.notify(entry.key);
  }

  isUnreadable<Value>(entry: Entry<Value>): boolean {
    return this.read(entry) === undefined && this.texts.get(entry.key) !== null;
  }

  /** Moves a text that cannot be read out of the entry's way, and reports it. */
  setAsideIfUnreadable<Value>(entry: Entry<Value>): void {
    for (const storedKey of storedKeysOf(entry)) {
      const text = this.texts.get(storedKey);
      const found = text === null ? undefined : this.parse(storedKey, text, entry.codec);
      if (text === null || typeof found !== 'string') continue;
      // With no room for a copy, the original stays where it is, and nothing may be written over it.
      if (!this.setAside(storedKey, text)) this.texts.protect(storedKey);
      this.store(storedKey, null);
      this.onTrouble(found);
    }
  }

  /** Keeps a text under a key of its own. Returns whether it is safely stored. */
  setAside(storedKey: string, text: string): boolean {
    for (let copy = 1; ; copy++) {
      const aside = `aside:${copy}:${storedKey}`;
      const there = this.texts.get(aside);
      if (there === null || there === text) return this.store(aside, text);
    }
  }

  /** The keys of the entries that begin in a given way. */
  keysFrom(start: string): string[] {
    return [...new Set(this.texts.keys().map(withoutVersion))].filter((key) =>
      key.startsWith(start),
    );
  }

  /** Everything, just as it is stored. */
  allTexts(): Record<string, string | null> {
    return Object.fromEntries(this.texts.keys().map((key) => [key, this.texts.get(key)]));
  }

  /** Calls a function after each change to an entry, by this tab or another. Returns the function that stops it. */
  subscribe({ key }: { readonly key: string }, listener: () => void): () => void {
    const subscription = { key, listener };
    this.listeners.add(subscription);
    return () => void this.listeners.delete(subscription);
  }

  /** Takes the key of the browser's `storage` event, which tells of another tab's change. */
  changedElsewhere(browserKey: string | null): void {
    const { prefix } = this.texts;
    if (browserKey?.startsWith(prefix))
      this.notify(withoutVersion(browserKey.slice(prefix.length)));
  }

  private notify(changed: string): void {
    for (const { key, listener } of this.listeners) if (key === changed) listener();
  }

  private parse<Value>(
    storedKey: string,
    text: string,
    codec: Codec<Value>,
  ): Decoded<Value> | Unreadable {
    const known = this.parsed.get(storedKey);
    if (known?.text === text) return known.found as Decoded<Value> | Unreadable;
    const found = decode(codec, text);
    this.parsed.set(storedKey, { text, found });
    return found;
  }

  private store(storedKey: string, text: string | null): boolean {
    const isSaved = this.texts.set(storedKey, text);
    if (!isSaved && !this.hasToldUnsaved) this.onTrouble('unsaved');
    this.hasToldUnsaved ||= !isSaved;
    return isSaved;
  }
}
