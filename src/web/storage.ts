import { signal } from '@preact/signals';
import { DEFAULT_SETTINGS, SETTINGS, type Settings } from '../game/saves.ts';
import { PREFIX, Store, type Trouble } from '../game/store.ts';

const MESSAGES: Readonly<Record<Trouble, string>> = {
  damaged: 'Something that was saved here could not be read, so it has been set aside.',
  later: 'Something here was saved by a later version of Throughline, so it has been set aside.',
  unsaved:
    'This browser’s storage is full or blocked. You can play, but progress will be lost when you close the page.',
};

/** A problem with storage that the player has not yet been told about. */
export const storageWarning = signal<string | undefined>(undefined);
let warnedUnsaved = false;

export const store = new Store(
  () => localStorage,
  (trouble) => {
    if (trouble === 'unsaved' && warnedUnsaved) return;
    warnedUnsaved ||= trouble === 'unsaved';
    storageWarning.value = MESSAGES[trouble];
  },
);

export const settings = signal(store.read('settings', SETTINGS) ?? DEFAULT_SETTINGS);

export function reloadSettings(): void {
  settings.value = store.read('settings', SETTINGS) ?? settings.peek();
}

addEventListener('storage', ({ key }) => key === `${PREFIX}settings` && reloadSettings());

/** Builds on what is stored, so as to keep what another tab has changed. */
export function changeSettings(change: (current: Settings) => Partial<Settings>): void {
  reloadSettings();
  const current = settings.peek();
  settings.value = { ...current, ...change(current) };
  store.write('settings', SETTINGS, settings.peek());
}

export function toggleMute(): void {
  changeSettings(() => ({ muted: !settings.peek().muted }));
}
