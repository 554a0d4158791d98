import * as v from 'valibot';
import { boardsIn, type Book } from '../book/book.ts';
import { readManifest, writeManifest } from '../book/manifest.ts';
import { GENRES } from '../genres/frontends.ts';
import type { Entry } from './repository.ts';

/** In characters of manifest. A browser holds about five million in all, and games need room too. */
const MOST_KEPT = 1_200_000;

const manifests = new WeakMap<Book, string>();

function manifestOf(book: Book): string {
  const manifest = manifests.get(book) ?? writeManifest(book);
  manifests.set(book, manifest);
  return manifest;
}

function puzzlesOf({ sections }: Book): string {
  return JSON.stringify(boardsIn(sections).map(({ clues }) => clues.join()));
}

export function findSamePuzzles(known: readonly Book[], book: Book): Book | undefined {
  const puzzles = puzzlesOf(book);
  return known.find((each) => puzzlesOf(each) === puzzles);
}

/** Another paper or layout of the same puzzles, under the same title, is the same book. */
function identityOf(book: Book): string {
  return puzzlesOf(book) + book.design.title;
}

export function canKeep(book: Book): boolean {
  return manifestOf(book).length <= MOST_KEPT;
}

/** Adds some books, and drops the oldest for which there is then no room. */
export function withBooks(known: readonly Book[], added: readonly Book[]): Book[] {
  const books = [
    ...new Map(
      [...known, ...added.filter(canKeep)].map((book) => [identityOf(book), book]),
    ).values(),
  ];
  let room = MOST_KEPT;
  return books
    .toReversed()
    .filter((book) => (room -= manifestOf(book).length) >= 0)
    .toReversed();
}

/** Adds only the books that are not here, as older than all that are. */
export function mergeBooks(ours: readonly Book[], theirs: readonly Book[]): Book[] {
  const known = new Set(ours.map(identityOf));
  return withBooks(
    theirs.filter((book) => !known.has(identityOf(book))),
    ours,
  );
}

/**
 * The books and worksheets that have been downloaded, oldest first. They are kept whole, as a later
 * release may make other puzzles from the same seed.
 */
export const DOWNLOADS_ENTRY: Entry<readonly Book[]> = {
  key: 'downloads',
  codec: {
    encode: (books) => ({ manifests: books.map(manifestOf) }),
    decode: (json) =>
      v
        .parse(v.object({ manifests: v.array(v.string()) }), json)
        .manifests.map((text) => readManifest(text, GENRES)),
    merge: mergeBooks,
  },
};
