import type { Genre } from '../core/genre.ts';
import type { Frontend } from '../core/frontend.ts';
import { frontend as numberlink } from './numberlink/frontend.ts';
import { frontend as slitherlink } from './slitherlink/frontend.ts';
import { frontend as thread } from './thread/frontend.ts';

export const FRONTENDS: readonly Frontend[] = [slitherlink, numberlink, thread];

export const GENRES: readonly Genre[] = FRONTENDS.map(({ genre }) => genre);

export function frontendFor(genre: Genre): Frontend {
  return FRONTENDS[GENRES.indexOf(genre)];
}
