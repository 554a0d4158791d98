import * as v from 'valibot';
import { hash } from '../../core/hash.ts';
import { boardsIn, type Book } from '../../formats/book/book.ts';
import { codeOf } from '../../formats/book/likeness.ts';
import { readManifest, writeManifest } from '../../formats/book/manifest.ts';
import { writeLinkPath } from '../../formats/text/link.ts';
import { withoutNamedLayout } from '../../formats/text/tiled-json.ts';
import { GENRES } from '../../genres/registry.ts';
import type { Entry } from './repository.ts';

const manifests = new WeakMap<Book, string>();

function manifestOf(book: Book): string {
  const manifest = manifests.get(book) ?? writeManifest(book, withoutNamedLayout);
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

/** A book that is downloaded again is listed once, as the latest. */
export function withBook(known: readonly Book[], book: Book): Book[] {
  const identity = identityOf(book);
  return [...known.filter((each) => identityOf(each) !== identity), book];
}

/** Adds only the books that are not here, as older than all that are. */
export function mergeBooks(ours: readonly Book[], theirs: readonly Book[]): Book[] {
  const known = new Set(ours.map(identityOf));
  return [...theirs.filter((book) => !known.has(identityOf(book))), ...ours];
}

/**
 * The books and worksheets that have been downloaded, oldest first. They are kept whole, as a later
 * release may make other puzzles from the same seed. None is ever dropped: a long list goes to the archive.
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
