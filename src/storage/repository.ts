import { hash } from '../core/hash.ts';
import { decode, encode, versionOf, type Codec, type Unreadable } from './codec.ts';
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
  unsaved: 'Progress is not being saved, as this browser’s storage is full or blocked.',
};

const SITE_PREFIX = 'throughline:';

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

/** What an entry's texts came to when they were last read. */
interface Reading<Value> {
  readonly texts: readonly (string | null)[];
  readonly value: Value | undefined;
  /** Of the older versions' texts, all of which the value includes. */
  readonly fingerprints: readonly number[];
}

/** Reads and writes entries, and tells subscribers when one changes. It never throws, and never destroys what it cannot read. */
export class Repository {
  private readonly texts: TextStore;
  private readonly onTrouble: (trouble: Trouble | undefined) => void;
  private readonly listeners = new Set<{ key: string; listener: () => void }>();
  /** By key, so that a value stays the same object until its texts change. */
  private readonly readings = new Map<string, Reading<unknown>>();
  /** By stored key, the function that tries again to save what is waiting there. */
  private readonly retries = new Map<string, () => void>();
  /** By stored key. */
  private readonly unreadable = new Map<string, { text: string; why: Unreadable }>();
  private lastSetAside: Unreadable | undefined;
  private reported: Trouble | undefined;

  /** `onTrouble` hears when trouble begins, and when it ends. */
  constructor(
    storage: () => BrowserStorage,
    onTrouble: (trouble: Trouble | undefined) => void = () => undefined,
    prefix: string = SITE_PREFIX,
  ) {
    this.texts = new TextStore(storage, prefix);
    this.onTrouble = onTrouble;
  }

  get isAllSaved(): boolean {
    return this.texts.unsavedKeys.length === 0;
  }

  /** Changes nothing in storage, so a screen may call it while it renders. What other tabs have saved is merged in. */
  read<Value>(entry: Entry<Value>): Value | undefined {
    return this.readingOf(entry).value;
  }

  /**
   * The value takes the place of all that `read` would give. Older versions' keys are left alone,
   * for any old tab that still uses them.
   */
  write<Value>(entry: Entry<Value>, value: Value): void {
    const { fingerprints } = this.readingOf(entry);
    const isClear = this.setAsideIfUnreadable(entry);
    const [storedKey] = storedKeysOf(entry);
    const text = encode(entry.codec, value, fingerprints);
    if (isClear) this.texts.set(storedKey, text);
    else this.texts.setInMemory(storedKey, text);
    this.retries.set(storedKey, () => this.write(entry, this.read(entry) as Value));
    this.readings.set(entry.key, { texts: this.textsOf(entry), value, fingerprints });
    this.notify(entry.key);
    this.report();
  }

  remove<Value>(entry: Entry<Value>): void {
    for (const storedKey of storedKeysOf(entry)) this.texts.remove(storedKey);
    this.notify(entry.key);
    this.saveAgain();
  }

  /** Tries again to save whatever the browser has refused. */
  saveAgain(): void {
    for (const storedKey of this.texts.unsavedKeys) this.retries.get(storedKey)?.();
    this.report();
  }

  isUnreadable<Value>(entry: Entry<Value>): boolean {
    const { value, texts } = this.readingOf(entry);
    return value === undefined && texts.some((text) => text !== null);
  }

  /** Keeps a text under a key of its own. Returns whether it is safely stored. */
  setAside(storedKey: string, text: string): boolean {
    for (let copy = 1; ; copy++) {
      const aside = `aside:${copy}:${storedKey}`;
      if ((this.texts.get(aside) ?? text) !== text) continue;
      const save = (): boolean => this.texts.set(aside, text);
      this.retries.set(aside, save);
      return save();
    }
  }

  /** For when the player has seen that something was set aside. */
  dismissTrouble(): void {
    this.lastSetAside = undefined;
    this.report();
  }

  /** Of each entry's key that begins in a given way, the rest. */
  keysAfter(start: string): string[] {
    return [...new Set(this.texts.keys().map(withoutVersion))]
      .filter((key) => key.startsWith(start))
      .map((key) => key.slice(start.length));
  }

  /** Everything, just as it is stored or is waiting to be. */
  allTexts(): Record<string, string> {
    this.saveAgain();
    return Object.fromEntries(this.texts.keys().map((key) => [key, this.texts.get(key) ?? '']));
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

  private report(): void {
    const trouble = this.isAllSaved ? this.lastSetAside : 'unsaved';
    if (trouble !== this.reported) this.onTrouble((this.reported = trouble));
  }

  /** Ours, then what another tab has stored while ours could not be, and then each older version. */
  private textsOf<Value>(entry: Entry<Value>): (string | null)[] {
    const storedKeys = storedKeysOf(entry);
    return storedKeys
      .map((storedKey) => this.texts.get(storedKey))
      .toSpliced(1, 0, this.texts.storedSince(storedKeys[0]));
  }

  private readingOf<Value>(entry: Entry<Value>): Reading<Value> {
    const { key, codec } = entry;
    const texts = this.textsOf(entry);
    const known = this.readings.get(key) as Reading<Value> | undefined;
    if (known?.texts.every((text, index) => text === texts[index])) return known;
    const included = new Set<number | undefined>();
    const fingerprints: number[] = [];
    let value: Value | undefined;
    for (const [index, text] of texts.entries()) {
      if (text === null) continue;
      const fingerprint = index > 1 ? hash(text) : undefined;
      const found = included.has(fingerprint) ? undefined : decode(codec, text);
      if (typeof found === 'string') {
        this.unreadable.set(storedKeysOf(entry)[Math.max(0, index - 1)], { text, why: found });
        continue;
      }
      if (fingerprint !== undefined) fingerprints.push(fingerprint);
      if (!found) continue;
      value = value === undefined ? found.value : (codec.merge?.(value, found.value) ?? value);
      for (const each of found.merged) included.add(each);
    }
    const reading = { texts, value, fingerprints };
    this.readings.set(key, reading);
    return reading;
  }

  /** Moves any text that cannot be read out of the entry's way. With no room for a copy it stays, and this returns false. */
  private setAsideIfUnreadable<Value>(entry: Entry<Value>): boolean {
    return storedKeysOf(entry).every((storedKey) => {
      const found = this.unreadable.get(storedKey);
      if (!found || found.text !== this.texts.stored(storedKey)) return true;
      if (!this.setAside(storedKey, found.text)) return false;
      this.texts.remove(storedKey);
      this.lastSetAside = found.why;
      return true;
    });
  }
}
