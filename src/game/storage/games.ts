import * as v from 'valibot';
import type { Genre } from '../../core/genre.ts';
import { mergeLaterGames } from '../state/merge.ts';
import type { SavedGames } from '../state/saved-games.ts';
import { decodeGame, encodeGame, gameSchema } from './game-json.ts';
import type { Entry, Repository } from './repository.ts';

const list = v.array(gameSchema);
const schema = v.object({ game: gameSchema, replaced: list, undone: list, left: list });

/** Version 1 had one list: the game in play, after those that it replaced. */
function fromVersion1(json: object): object {
  const { games } = v.parse(v.object({ games: list }), json);
  return { game: games.at(-1), replaced: games.slice(0, -1), undone: [], left: [] };
}

/** `slot` names a preset, a daily, a link or a play-test. */
export function gamesEntry(genre: Genre, slot: string): Entry<SavedGames> {
  return {
    key: `game:${genre.name}:${slot}`,
    codec: {
      version: 3,
      encode: ({ game, replaced, undone, left }) => ({
        game: encodeGame(game),
        replaced: replaced.map(encodeGame),
        undone: undone.map(encodeGame),
        left: left.map(encodeGame),
      }),
      decode(json) {
        const parsed = v.parse(schema, json);
        const [[game], replaced, undone, left] = [
          [parsed.game],
          parsed.replaced,
          parsed.undone,
          parsed.left,
        ].map((games) => games.map((each) => decodeGame(each, [genre])));
        return { game, replaced, undone, left };
      },
      migrate: (json, from) => (from === 1 ? fromVersion1(json) : json),
      merge: mergeLaterGames,
    },
  };
}

/** The slots in which a genre has a saved game. */
export function savedSlots(repository: Repository, genre: Genre): string[] {
  return repository.keysAfter(gamesEntry(genre, '').key);
}
