import * as v from 'valibot';
import type { Genre } from '../core/genre.ts';
import type { Result } from '../game/statistics.ts';
import { wholeNumber, type Codec } from './codec.ts';
import type { Entry } from './repository.ts';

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
};

/** `slot` is a preset's id, or `daily`. */
export function resultsEntry({ name }: Genre, slot: string): Entry<readonly Result[]> {
  return { key: `results:${name}:${slot}`, codec };
}
