import type { Game } from '../game/game.ts';
import { GENRES } from '../genres/frontends.ts';
import type { Saves } from '../play/session.ts';
import { gamesCodec } from '../storage/games.ts';
import { Repository, TROUBLE_MESSAGES, withoutVersion } from '../storage/repository.ts';

/** A page may show another puzzle each day under one key, and must not fill its readers' storage. */
const MOST_KEPT = 30;

/** Keeps one puzzle's game in the page's `localStorage`, in a list with any others that share its key. */
export function savesUnder(key: string, id: string, warn: (warning: string) => void): Saves {
  const repository = new Repository(
    () => localStorage,
    (trouble) => warn(TROUBLE_MESSAGES[trouble]),
    '',
  );
  const entry = { key, codec: gamesCodec(GENRES) };
  const all = (): readonly Game[] => repository.read(entry) ?? [];
  return {
    read: () => all().filter((game) => game.id === id),
    write: (games) =>
      // What we cannot read may be the page's own, so it is neither moved nor replaced.
      repository.isUnreadable(entry)
        ? warn(`Progress is not saved, because the storage key “${key}” holds other data.`)
        : repository.write(
            entry,
            [...all().filter((game) => game.id !== id), ...games.slice(-1)].slice(-MOST_KEPT),
          ),
    subscribe(listener) {
      const onStorage = (event: StorageEvent): void => {
        if (withoutVersion(event.key ?? '') === withoutVersion(key)) listener();
      };
      addEventListener('storage', onStorage);
      return () => removeEventListener('storage', onStorage);
    },
  };
}
