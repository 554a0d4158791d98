import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { boardsIn, type Book } from '../../../../formats/book/book.ts';
import { codeOf, likenessOf } from '../../../../formats/book/likeness.ts';
import { counted } from '../../../../core/words.ts';
import type { PrintForm } from './print-form.ts';

function nameOf(book: Book): string {
  const { title, worksheet } = book.design;
  return worksheet ? `${title}, set ${codeOf(book)}` : `${title} (${codeOf(book)})`;
}

function Offer({
  text,
  label,
  onClick,
}: {
  text: string;
  label: string;
  onClick: () => void;
}): JSX.Element {
  return (
    <p class="section chosen">
      <span class="note" role="status">
        {text}
      </span>
      <button type="button" class="pill" onClick={onClick}>
        {label}
      </button>
    </p>
  );
}

/** Says which of the puzzles on show have been downloaded, and offers others. */
export function NextVolume({ form }: { form: PrintForm }): JSX.Element | false {
  const { download, design, request } = form.choices.value;
  const book = form.lastDownload.value;
  const name = useMemo(() => book && nameOf(book), [book]);
  if (book && download?.since !== 'followed')
    return (
      <Offer
        text={
          download?.since === 'amended'
            ? `This is “${name}” again, with the changes to your own puzzles.`
            : `Downloaded as “${name}”. A new title or other sections bring new puzzles.`
        }
        label={design.worksheet ? 'Next set' : 'Next volume'}
        onClick={() => form.beginNextVolume()}
      />
    );
  const { length } = request.own.filter(({ board }) => form.printed.value.has(likenessOf(board)));
  return (
    length > 0 && (
      <p class="note">
        An earlier download has {counted(length, 'puzzle')} of your own from this one.
      </p>
    )
  );
}

/** For a reader who changed a downloaded book only to mend it. */
export function LastVolume({ form }: { form: PrintForm }): JSX.Element | false {
  const { download, design } = form.choices.value;
  const book = form.lastDownload.value;
  const name = useMemo(() => book && nameOf(book), [book]);
  return (
    book !== undefined &&
    download?.since === 'followed' && (
      <Offer
        text={`This follows “${name}”, with new puzzles.`}
        label="Reprint it"
        onClick={() => form.beginReprint({ ...book, design })}
      />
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
        aria-label={`Reprint ${names[index]}`}
        onClick={() => form.beginReprint(book)}
      >
        Reprint
      </button>
    </p>
  ));
  return (
    books.length > 0 && (
      <section class="section" aria-label="Downloaded before">
        <p class="note">
          Downloaded before. No new book repeats these. Reprint one to get its pages or its answer
          key again.
        </p>
        <div class="downloads">{rows.toReversed()}</div>
      </section>
    )
  );
}
