import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { boardsIn, type Book } from '../../book/book.ts';
import type { Document, BookLayout } from '../../book/layout.ts';
import { setCode } from '../../book/likeness.ts';
import { writeManifest } from '../../book/manifest.ts';
import { capitalised, counted } from '../../core/words.ts';
import { download } from '../exchange/files.ts';
import { Cancelled } from '../workers/background.ts';
import type { Contents } from './contents.ts';

/** A page stays alive if it gets a turn this often. */
const TURN_MILLISECONDS = 40;

function sentenceOf(error: unknown): string {
  return `${capitalised((error as Error).message)}.`;
}

function fileName({ design, sections }: Book): string {
  const stem =
    design.title
      .toLowerCase()
      .replaceAll(/[^\p{L}\d]+/gu, '-')
      .replaceAll(/^-|-$/g, '') || 'puzzles';
  return design.worksheet ? `${stem}-${setCode(boardsIn(sections))}` : stem;
}

/** Progress, and then the files. The PDF code is fetched only when a PDF is asked for. */
export function Output({
  book,
  layout,
  contents: { done, total, repeats },
}: {
  book: Book;
  layout: BookLayout;
  contents: Contents;
}): JSX.Element {
  const [writing, setWriting] = useState<{ done: number; total: number }>();
  const [fault, setFault] = useState('');
  const current = useRef<Document>(undefined);
  const stop = (): void => setWriting((current.current = undefined));
  useEffect(() => {
    let isWanted = true;
    const { title } = book.design;
    setFault('');
    // Only the font can say whether it has an unusual character, so such a title fetches the PDF code early.
    if (/[^ -~’]/.test(title))
      import('../../book/pdf.ts')
        .then(({ checkPrintable }) => checkPrintable(title))
        .catch((error: unknown) => isWanted && setFault(sentenceOf(error)));
    return () => {
      isWanted = false;
      stop();
    };
  }, [layout]);

  const write = async (document: Document, name: string): Promise<void> => {
    current.current = document;
    setWriting({ done: 0, total: document.pages.length });
    let pausedAt = performance.now();
    try {
      const { writePdf } = await import('../../book/pdf.ts');
      const bytes = await writePdf(document, async (pages) => {
        if (current.current !== document) throw new Cancelled();
        if (performance.now() - pausedAt < TURN_MILLISECONDS) return;
        setWriting({ done: pages, total: document.pages.length });
        await new Promise((resolve) => setTimeout(resolve));
        pausedAt = performance.now();
      });
      download(name, bytes, 'application/pdf');
    } catch (error) {
      if (error instanceof Cancelled) return;
      setFault(sentenceOf(error));
    }
    stop();
  };

  const { main, key, warnings } = layout;
  const name = fileName(book);
  const progress = writing ?? (done < total ? { done, total } : undefined);
  const button = (label: string, act: () => void, look: string = 'pill'): JSX.Element => (
    <button
      type="button"
      class={look}
      aria-disabled={progress !== undefined}
      onClick={() => progress ?? act()}
    >
      {label}
    </button>
  );
  return (
    <div class="output stack">
      {[fault, ...warnings].filter(Boolean).map((text) => (
        <p key={text} class="note fault" role="alert">
          {text}
        </p>
      ))}
      {repeats > 0 && (
        <p class="note">
          Left out {counted(repeats, 'puzzle')} of your own, as the same as an earlier one.
        </p>
      )}
      <p class="choices">
        {button('Download PDF', () => void write(main, `${name}.pdf`), 'pill primary')}
        {key && button('Answer key', () => void write(key, `${name}-key.pdf`))}
        {button('Manifest', () =>
          download(`${name}.manifest.json`, writeManifest(book), 'application/json'),
        )}
      </p>
      {progress && (
        <p class="choices">
          <span class="note">
            {writing ? 'Writing page' : 'Making puzzle'} {progress.done} of {progress.total}
          </span>
          <progress
            aria-label={writing ? 'Pages written' : 'Puzzles made'}
            value={progress.done}
            max={progress.total}
          />
          {writing && (
            <button type="button" class="pill" onClick={stop}>
              Cancel
            </button>
          )}
        </p>
      )}
    </div>
  );
}
