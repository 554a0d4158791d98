import './print.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { capitalised } from '../../../../core/words.ts';
import { boardsIn, USUAL_DESIGN } from '../../../../formats/book/book.ts';
import { guidesFor } from '../../../../formats/book/guides.ts';
import { layOut } from '../../../../formats/book/layout.ts';
import { attempt } from '../../../../formats/text/reading.ts';
import { useLoad } from '../../controls/load.tsx';
import { Page } from '../../controls/page.tsx';
import { useServices } from '../../services.ts';
import { BookFields } from './book-fields.tsx';
import { useContents, type Contents } from './contents.ts';
import { NextVolume } from './downloads.tsx';
import { Output } from './output.tsx';
import { Preview } from './preview.tsx';
import { createPrintForm, type PrintForm } from './print-form.ts';

function PreviewAndOutput({
  form,
  contents,
}: {
  form: PrintForm;
  contents: Contents;
}): JSX.Element {
  const { design, reprint } = form.choices.value;
  const { worksheet } = design;
  const { sections, retry } = contents;
  const book = useMemo(
    () => ({
      design: {
        ...design,
        title: design.title.normalize().trim() || USUAL_DESIGN.title,
      },
      sections,
    }),
    [design, sections],
  );
  const genres = [...new Set(boardsIn(sections).map(({ genre }) => genre.name))].join();
  const { value: guides, failure } = useLoad('The book’s rules', () => guidesFor(book), [genres]);
  const layout = useMemo(
    () => (guides && genres ? attempt(() => layOut(book, guides)) : undefined),
    [book, guides],
  );
  const { archive } = useServices();
  const noteDownload = (): void => {
    form.noteDownload(book);
    // A long list of books would crowd out the games.
    void archive.tidy();
  };
  const fault = contents.fault ?? (layout instanceof Error ? layout.message : undefined);
  return (
    <div class="stack result">
      {fault && (
        <p class="fault" role="alert">
          {capitalised(fault)}.
        </p>
      )}
      {retry && (
        <button type="button" class="pill" onClick={retry}>
          Try again
        </button>
      )}
      {failure}
      {!fault && layout && !(layout instanceof Error) && (
        <>
          <Preview key={worksheet} layout={layout} opensAt={worksheet ? 0 : 2} />
          <Output book={book} layout={layout} contents={contents} onDownload={noteDownload}>
            {!reprint && <NextVolume form={form} />}
          </Output>
        </>
      )}
    </div>
  );
}

export function PrintScreen(): JSX.Element {
  const form = useServices().lasting(createPrintForm);
  // Even a first visit is saved, so that a reload gives the same puzzles.
  useLayoutEffect(() => form.save(), []);
  const contents = useContents(form);
  return (
    <div class="print">
      <Page title="Print a book or worksheets">
        <BookFields form={form} unfit={contents.unfit} />
        <PreviewAndOutput form={form} contents={contents} />
      </Page>
    </div>
  );
}
