import * as v from 'valibot';
import type { Genre } from '../../core/genre.ts';
import { mergeResults } from '../state/merge.ts';
import { presetById } from '../state/presets.ts';
import type { Result } from '../state/statistics.ts';
import { wholeNumber, type Codec } from './codec.ts';
import type { Entry, Repository } from './repository.ts';

export const RESULTS_START = 'results:';

const schema = v.object({
  results: v.array(
    v.object({
      id: v.string(),
      time: v.optional(wholeNumber),
      hinted: v.optional(v.boolean()),
      at: v.optional(wholeNumber),
      late: v.optional(v.boolean()),
      withdrawn: v.optional(v.boolean()),
    }),
  ),
});

const codec: Codec<readonly Result[]> = {
  version: 3,
  encode: (results) => ({ results }),
  decode: (json) => v.parse(schema, json).results,
  merge: mergeResults,
};

/** `slot` is a preset's id, or `daily`. */
export function resultsEntry({ name }: Genre, slot: string): Entry<readonly Result[]> {
  return { key: `${RESULTS_START}${name}:${slot}`, codec };
}

/** Those that count. */
export function readResults(repository: Repository, genre: Genre, slot: string): readonly Result[] {
  return repository.read(resultsEntry(genre, slot))?.filter(({ withdrawn }) => !withdrawn) ?? [];
}

/** By the puzzle's id. A slot that is no preset has none. */
export function presetSolves(
  repository: Repository,
  genre: Genre,
  slot: string,
): Map<string, Result> {
  const results = presetById(genre, slot) ? readResults(repository, genre, slot) : [];
  return new Map(
    results.filter(({ time }) => time !== undefined).map((result) => [result.id, result]),
  );
}

/** The slots in which a genre has results. */
export function playedSlots(repository: Repository, genre: Genre): string[] {
  return repository.keysAfter(resultsEntry(genre, '').key);
}
