import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { boardsIn, type Book } from '../../../book/book.ts';
import { codeOf } from '../../../book/likeness.ts';
import { counted } from '../../../core/words.ts';
import { canKeep, findSamePuzzles } from '../../../storage/downloads.ts';
import type { PrintForm } from './print-form.ts';

function nameOf({ design, sections }: Book): string {
  return design.worksheet ? `${design.title}, set ${codeOf({ design, sections })}` : design.title;
}

/** Says when a finished book's puzzles have been downloaded before, and offers others. */
export function NextVolume({
  form,
  book,
}: {
  form: PrintForm;
  book: Book;
}): JSX.Element | undefined {
  const known = form.downloads.value;
  const earlier = useMemo(() => findSamePuzzles(known, book), [known, book.sections]);
  const isTooLong = useMemo(() => !canKeep(book), [book.sections]);
  if (isTooLong)
    return (
      <p class="note">
        This book is too long for the browser to keep, so download its manifest too.
      </p>
    );
  return (
    earlier && (
      <p class="section chosen">
        <span class="note" role="status">
          You have downloaded these same puzzles, as “{nameOf(earlier)}”.
        </span>
        <button type="button" class="pill" onClick={() => form.beginNextVolume(book)}>
          {book.design.worksheet ? 'Next set' : 'Next volume'}
        </button>
      </p>
    )
  );
}

export function Downloads({ form }: { form: PrintForm }): JSX.Element | false {
  const books = form.downloads.value;
  const names = useMemo(() => books.map(nameOf), [books]);
  const rows = books.map((book, index) => (
    <p key={book} class="chosen">
      <span>
        {names[index]} <span class="note">{counted(boardsIn(book.sections).length, 'puzzle')}</span>
      </span>
      <button
        type="button"
        class="pill"
        aria-label={`Open ${names[index]}`}
        onClick={() => form.beginReprint(book)}
      >
        Open
      </button>
    </p>
  ));
  return (
    books.length > 0 && (
      <section class="section" aria-label="Downloaded before">
        <p class="note">Downloaded before. Open one to get its pages or its answer key again.</p>
        {rows.toReversed()}
      </section>
    )
  );
}
