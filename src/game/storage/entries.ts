import type { Genre } from '../../core/genre.ts';
import { GENRES } from '../../genres/registry.ts';
import { DOWNLOADS_ENTRY } from './downloads.ts';
import { draftEntry } from './drafts.ts';
import { gamesEntry } from './games.ts';
import type { Entry } from './repository.ts';
import { resultsEntry } from './results.ts';

export interface KeyParts {
  readonly kind: 'game' | 'results' | 'draft';
  readonly genre: Genre;
  readonly slot: string;
}

/** Undefined for a key of any other kind, or of a genre that this release does not have. */
export function partsOf(key: string): KeyParts | undefined {
  const [, kind, name, slot = ''] = /^(game|results|draft):([^:]+)(?::(.+))?$/.exec(key) ?? [];
  const genre = GENRES.find((each) => each.name === name);
  if (!genre || (kind === 'draft') !== (slot === '')) return undefined;
  return { kind: kind as KeyParts['kind'], genre, slot };
}

/** For code that moves an entry without looking at its value. */
export function entryAt(key: string): Entry<unknown> | undefined {
  if (key === DOWNLOADS_ENTRY.key) return DOWNLOADS_ENTRY as Entry<unknown>;
  const parts = partsOf(key);
  const entries = { game: gamesEntry, results: resultsEntry, draft: draftEntry };
  return parts && (entries[parts.kind](parts.genre, parts.slot) as Entry<unknown>);
}
