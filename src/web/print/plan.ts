import { effect, signal } from '@preact/signals';
import * as v from 'valibot';
import { USUAL_DESIGN, type Book, type Design } from '../../book/book.ts';
import type { SectionRequest, OwnPuzzle, BookRequest } from '../../book/gather.ts';
import { designSchema, readManifest, writeManifest } from '../../book/manifest.ts';
import { LEVELS, type Genre } from '../../core/genre.ts';
import { readPuzzle, readReading, writePuzzle, writeReading } from '../../formats/json.ts';
import { genreNamed, type Reading } from '../../formats/reading.ts';
import { Store, type Codec } from '../../game/store.ts';
import { GENRES } from '../../genres/frontends.ts';
import { randomId } from '../workers/supply.ts';

const KEY = 'print';

/** All that has been chosen on the Print page. */
interface Choices {
  readonly design: Design;
  readonly plan: BookRequest;
  /** A manifest's sections, in place of the plan; and the design to go back to without them. */
  readonly reprint: Book | undefined;
}

export function usualOrder(genre: Genre, count: number = 12): SectionRequest {
  const { width, height, level } = genre.defaultPreset;
  return { genre, width, height, level, count };
}

function placed(readings: readonly Reading[]): OwnPuzzle[] {
  return readings.map(({ board, level }, index) => ({
    board,
    level,
    place: `your puzzle ${index + 1}`,
  }));
}

/** A field that is empty holds NaN, which JSON writes as null. */
const typed = v.fallback(v.number(), Number.NaN);
const schema = v.object({
  version: v.literal(1),
  design: designSchema,
  seed: v.string(),
  orders: v.array(
    v.object({
      genre: v.string(),
      width: typed,
      height: typed,
      level: v.picklist(LEVELS),
      count: typed,
    }),
  ),
  own: v.array(v.unknown()),
  avoided: v.array(v.unknown()),
  reprint: v.optional(v.string()),
});

const CHOICES: Codec<Choices> = {
  encode: ({ design, plan: { seed, orders, own, avoided }, reprint }) => ({
    version: 1,
    design,
    seed,
    orders: orders.map((order) => ({ ...order, genre: order.genre.name })),
    own: own.map(writeReading),
    avoided: avoided.map(writePuzzle),
    reprint: reprint && writeManifest(reprint),
  }),
  decode(json) {
    const { design, seed, orders, own, avoided, reprint } = v.parse(schema, json);
    const plan = {
      seed,
      orders: orders.map((order) => ({ ...order, genre: genreNamed(order.genre, GENRES) })),
      own: placed(own.map((puzzle) => readReading(puzzle, GENRES))),
      avoided: avoided.map((puzzle) => readPuzzle(puzzle, GENRES)),
    };
    return {
      design,
      plan,
      reprint: reprint === undefined ? undefined : readManifest(reprint, GENRES),
    };
  },
};

/** For the life of the tab: after a reload the key must still fit the sheets, but next week's set should be new. */
const store = new Store(
  () => sessionStorage,
  () => undefined,
);
const kept = store.read(KEY, CHOICES);
const FIRST_ORDER = usualOrder(GENRES[0]);

export const design = signal<Design>(kept?.design ?? USUAL_DESIGN);
export const plan = signal<BookRequest>(
  kept?.plan ?? { orders: [FIRST_ORDER], own: [], avoided: [], seed: randomId() },
);
export const reprint = signal(kept?.reprint);

effect(() =>
  store.write(KEY, CHOICES, { design: design.value, plan: plan.value, reprint: reprint.value }),
);

export function restyle(parts: Partial<Design>): void {
  design.value = { ...design.value, ...parts };
}

export function replan(parts: Partial<BookRequest>): void {
  plan.value = { ...plan.value, ...parts };
}

export function beginReprint(book: Book): void {
  reprint.value = { design: reprint.value?.design ?? design.value, sections: book.sections };
  design.value = book.design;
}

export function endReprint(): void {
  if (reprint.value) design.value = reprint.value.design;
  reprint.value = undefined;
}

export function keepOwnPuzzles(count: number): void {
  const { own, orders } = plan.value;
  replan({ own: own.slice(0, count), orders: count + orders.length > 0 ? orders : [FIRST_ORDER] });
}

export function addOwnPuzzles(readings: readonly Reading[]): void {
  const { own, orders } = plan.value;
  // The section that the page begins with makes way; the reader's own stay.
  const isFirst =
    orders.length === 1 &&
    Object.entries(FIRST_ORDER).every(
      ([name, value]) => orders[0][name as keyof SectionRequest] === value,
    );
  endReprint();
  replan({ own: placed([...own, ...readings]), orders: isFirst && own.length === 0 ? [] : orders });
}
