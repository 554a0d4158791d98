import * as v from 'valibot';
import { LEVELS, SYMMETRIES, type Genre } from '../../core/genre.ts';
import { mergeLaterDrafts, readDraft, writeDraft, type DraftHistory } from '../state/draft.ts';
import { wholeNumber } from './codec.ts';
import type { Entry } from './repository.ts';

const list = v.array(
  v.object({
    width: wholeNumber,
    height: wholeNumber,
    cover: v.boolean(),
    clues: v.string(),
    edges: v.string(),
    places: v.optional(v.array(wholeNumber)),
    start: v.optional(wholeNumber),
    holes: v.optional(v.array(wholeNumber)),
    isUntouched: v.optional(v.boolean()),
  }),
);
const schema = v.object({
  drafts: list,
  at: wholeNumber,
  earlier: list,
  fill: v.optional(
    v.object({
      symmetry: v.optional(v.picklist(SYMMETRIES)),
      level: v.optional(v.picklist(LEVELS)),
    }),
  ),
});

function fromVersion1(json: object): object {
  const { sketches, at } = v.parse(v.object({ sketches: list, at: wholeNumber }), json);
  return { drafts: sketches, at, earlier: [] };
}

export function draftEntry(genre: Genre): Entry<DraftHistory> {
  return {
    key: `draft:${genre.name}`,
    codec: {
      encode: ({ drafts, at, earlier, fill }) => ({
        drafts: drafts.map(writeDraft),
        at,
        earlier: earlier.map(writeDraft),
        fill,
      }),
      decode(json) {
        const { at, fill, ...lists } = v.parse(schema, json);
        if (!(at in lists.drafts)) throw new Error('the history is at no draft');
        const [drafts, earlier] = [lists.drafts, lists.earlier].map((each) =>
          each.map((data) => readDraft(genre, data)),
        );
        return { drafts, at, earlier, ...(fill && { fill }) };
      },
      version: 3,
      migrate: (json, from) => (from === 1 ? fromVersion1(json) : json),
      merge: mergeLaterDrafts,
    },
  };
}
