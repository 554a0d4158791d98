import type { Genre } from '../core/genre.ts';
import type { Guide } from '../core/guide.ts';
import type { GenreName } from './engines.ts';

/** They are listed apart from the presentations, so that a puzzle can be played without fetching one. */
const GUIDES: Readonly<Record<GenreName, () => Promise<{ guide: Guide }>>> = {
  slitherlink: () => import('./slitherlink/guide.ts'),
  numberlink: () => import('./numberlink/guide.ts'),
  thread: () => import('./thread/guide.ts'),
};

export async function loadGuide(genre: Genre): Promise<Guide> {
  return (await GUIDES[genre.name as GenreName]()).guide;
}
