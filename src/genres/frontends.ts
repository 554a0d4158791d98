import type { Genre } from '../core/genre.ts';
import type { Presentation } from '../core/presentation.ts';
import { presentation as numberlink } from './numberlink/presentation.ts';
import { presentation as slitherlink } from './slitherlink/presentation.ts';
import { presentation as thread } from './thread/presentation.ts';

export const PRESENTATIONS: readonly Presentation[] = [slitherlink, numberlink, thread];

export const GENRES: readonly Genre[] = PRESENTATIONS.map(({ genre }) => genre);

export function presentationFor(genre: Genre): Presentation {
  return PRESENTATIONS[GENRES.indexOf(genre)];
}
