import * as v from 'valibot';
import type { Game } from '../game/game.ts';
import { onlyGame, type SavedGames } from '../game/saved-games.ts';
import { GENRES } from '../genres/frontends.ts';
import type { Saves } from '../play/session.ts';
import type { Codec } from '../storage/codec.ts';
import { decodeGame, encodeGame, gameSchema } from '../storage/game-json.ts';
import { Repository, TROUBLE_MESSAGES, withoutVersion } from '../storage/repository.ts';

/** A page may show another puzzle each day under one key, and must not fill its readers' storage. */
const MOST_KEPT = 30;

const schema = v.object({ games: v.array(gameSchema) });

const codec: Codec<readonly Game[]> = {
  encode: (games) => ({ games: games.map(encodeGame) }),
  decode: (json) => v.parse(schema, json).games.map((game) => decodeGame(game, GENRES)),
};

/** Keeps one puzzle's game in the page's `localStorage`, in a list with any others that share its key. */
export function savesUnder(key: string, id: string, warn: (warning?: string) => void): Saves {
  const repository = new Repository(
    () => localStorage,
    (trouble) => warn(trouble && TROUBLE_MESSAGES[trouble]),
    '',
  );
  const entry = { key, codec };
  const all = (): readonly Game[] => repository.read(entry) ?? [];
  let last: SavedGames | undefined;
  return {
    read() {
      const game = all().find((each) => each.id === id);
      return game === last?.game ? last : (last = game && onlyGame(game));
    },
    write(saved) {
      last = saved;
      // What we cannot read may be the page's own, so it is neither moved nor replaced.
      if (repository.isUnreadable(entry))
        return warn(`Progress is not saved, because the storage key “${key}” holds other data.`);
      const others = all().filter((game) => game.id !== id);
      repository.write(entry, [...others, saved.game].slice(-MOST_KEPT));
    },
    subscribe(listener) {
      const onStorage = (event: StorageEvent): void => {
        if (withoutVersion(event.key ?? '') === withoutVersion(key)) listener();
      };
      addEventListener('storage', onStorage);
      return () => removeEventListener('storage', onStorage);
    },
  };
}
