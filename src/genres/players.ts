import type { Genre } from '../core/genre.ts';
import type { Player } from '../core/player.ts';
import { player as numberlink } from './numberlink/player.ts';
import { player as slitherlink } from './slitherlink/player.ts';
import { player as thread } from './thread/player.ts';

export const PLAYERS: readonly Player[] = [slitherlink, numberlink, thread];

export const GENRES: readonly Genre[] = PLAYERS.map(({ genre }) => genre);

export function playerFor(genre: Genre): Player {
  return PLAYERS[GENRES.indexOf(genre)];
}
