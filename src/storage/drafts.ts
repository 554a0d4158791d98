import * as v from 'valibot';
import type { Genre } from '../core/genre.ts';
import { readDraft, writeDraft, type DraftHistory } from '../game/draft.ts';
import { wholeNumber } from './codec.ts';
import type { Entry } from './repository.ts';

// Version 1 calls the drafts `sketches`.
const schema = v.object({
  sketches: v.array(
    v.object({
      width: wholeNumber,
      height: wholeNumber,
      cover: v.boolean(),
      clues: v.string(),
      edges: v.string(),
      places: v.optional(v.array(wholeNumber)),
    }),
  ),
  at: wholeNumber,
});

export function draftEntry(genre: Genre): Entry<DraftHistory> {
  return {
    key: `draft:${genre.name}`,
    codec: {
      encode: ({ drafts, at }) => ({ sketches: drafts.map(writeDraft), at }),
      decode(json) {
        const { sketches, at } = v.parse(schema, json);
        if (!(at in sketches)) throw new Error('the history is at no draft');
        return { drafts: sketches.map((data) => readDraft(genre, data)), at };
      },
    },
  };
}
