import * as v from 'valibot';
import type { Genre } from '../core/genre.ts';
import { mergeResults } from '../game/merge.ts';
import type { Result } from '../game/statistics.ts';
import { wholeNumber, type Codec } from './codec.ts';
import type { Entry, Repository } from './repository.ts';

const schema = v.object({
  results: v.array(
    v.object({
      id: v.string(),
      time: v.optional(wholeNumber),
      hinted: v.optional(v.boolean()),
      at: v.optional(wholeNumber),
      late: v.optional(v.boolean()),
    }),
  ),
});

const codec: Codec<readonly Result[]> = {
  encode: (results) => ({ results }),
  decode: (json) => v.parse(schema, json).results,
  // The fields are those of version 1. But its tabs withdraw a result even if it is a solve, so they get a list of their own.
  migrations: [(json) => json],
  merge: mergeResults,
};

/** `slot` is a preset's id, or `daily`. */
export function resultsEntry({ name }: Genre, slot: string): Entry<readonly Result[]> {
  return { key: `results:${name}:${slot}`, codec };
}

/** The slots in which a genre has results. */
export function playedSlots(repository: Repository, genre: Genre): string[] {
  return repository.keysAfter(resultsEntry(genre, '').key);
}
