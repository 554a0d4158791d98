import * as v from 'valibot';
import type { Book, Design } from '../book/book.ts';
import { numbered, type BookRequest } from '../book/gather.ts';
import { designSchema, readManifest, writeManifest } from '../book/manifest.ts';
import { LEVELS, SYMMETRIES } from '../core/genre.ts';
import { readPuzzle, readReading, writePuzzle, writeReading } from '../formats/json.ts';
import { genreNamed } from '../formats/reading.ts';
import { GENRES } from '../genres/frontends.ts';
import type { Entry } from './repository.ts';

/** All that has been chosen on the Print page. */
export interface PrintChoices {
  readonly design: Design;
  readonly request: BookRequest;
  /** A manifest's sections, in place of the request; and the design to go back to without them. */
  readonly reprint: Book | undefined;
}

/** A field that is empty holds NaN, which JSON writes as null. */
const typed = v.fallback(v.number(), Number.NaN);
const schema = v.object({
  design: designSchema,
  seed: v.string(),
  orders: v.array(
    v.object({
      genre: v.string(),
      width: typed,
      height: typed,
      level: v.picklist(LEVELS),
      symmetry: v.optional(v.picklist(SYMMETRIES)),
      count: typed,
    }),
  ),
  own: v.array(v.unknown()),
  avoided: v.array(v.unknown()),
  reprint: v.optional(v.string()),
});

export const PRINT_ENTRY: Entry<PrintChoices> = {
  key: 'print',
  codec: {
    encode: ({ design, request: { seed, sections, own, avoided }, reprint }) => ({
      design,
      seed,
      orders: sections.map((section) => ({ ...section, genre: section.genre.name })),
      own: own.map(writeReading),
      avoided: avoided.map(writePuzzle),
      reprint: reprint && writeManifest(reprint),
    }),
    decode(json) {
      const { design, seed, orders, own, avoided, reprint } = v.parse(schema, json);
      const request = {
        seed,
        sections: orders.map((order) => ({ ...order, genre: genreNamed(order.genre, GENRES) })),
        own: numbered(own.map((puzzle) => readReading(puzzle, GENRES))),
        avoided: avoided.map((puzzle) => readPuzzle(puzzle, GENRES)),
      };
      return {
        design,
        request,
        reprint: reprint === undefined ? undefined : readManifest(reprint, GENRES),
      };
    },
  },
};
