import type { Genre } from '../../core/genre.ts';
import { genreNamed } from './reading.ts';

const OTHER_NAMES = new Map([
  ['slither', 'slitherlink'],
  ['loopy', 'slitherlink'],
  ['fences', 'slitherlink'],
  ['arukone', 'numberlink'],
  ['numlin', 'numberlink'],
  ['flow', 'numberlink'],
  ['flowfree', 'numberlink'],
  ['zip', 'thread'],
]);

/** Our name for a genre that others call by this one. */
export function ourNameFor(name: string): string | undefined {
  return OTHER_NAMES.get(name.toLowerCase().replaceAll(/[\s_-]/g, ''));
}

export function genreKnownAs(name: string, genres: readonly Genre[]): Genre {
  return genreNamed(ourNameFor(name) ?? name, genres);
}
