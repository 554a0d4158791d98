import * as v from 'valibot';
import { boardsIn, type Book } from '../book/book.ts';
import { codeOf } from '../book/likeness.ts';
import { readManifest, writeManifest } from '../book/manifest.ts';
import { hash } from '../core/hash.ts';
import { writeLinkPath } from '../formats/link.ts';
import { GENRES } from '../genres/frontends.ts';
import { wholeNumber } from './codec.ts';
import type { Entry } from './repository.ts';

/** In characters of manifest. A browser holds about five million in all, and games need room too. */
const MOST_KEPT = 1_200_000;

const manifests = new WeakMap<Book, string>();

function manifestOf(book: Book): string {
  const manifest = manifests.get(book) ?? writeManifest(book);
  manifests.set(book, manifest);
  return manifest;
}

/** Another paper or layout of the same puzzles, under the same title, is the same book; but not if it has another key. */
function identityOf(book: Book): string {
  const { title, worksheet } = book.design;
  const puzzles = boardsIn(book.sections).map((board) => writeLinkPath(board));
  return JSON.stringify([title, worksheet, codeOf(book), puzzles]);
}

/** The Print page's choices name a download by this. */
export function idOf(book: Book): number {
  return hash(identityOf(book));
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

export function mergePrinted(
  ours: ReadonlySet<number>,
  theirs: Iterable<number>,
): ReadonlySet<number> {
  return new Set([...ours, ...theirs]);
}

/** The fingerprint of every puzzle that has been downloaded. They outlast their books, so that no volume ever repeats one. */
export const PRINTED_ENTRY: Entry<ReadonlySet<number>> = {
  key: 'printed',
  codec: {
    encode: (printed) => ({ fingerprints: [...printed] }),
    decode: (json) =>
      new Set(v.parse(v.object({ fingerprints: v.array(wholeNumber) }), json).fingerprints),
    merge: mergePrinted,
  },
};
