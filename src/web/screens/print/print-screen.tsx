import './print.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import {
  boardsIn,
  LONGEST_TITLE,
  PAPER_IDS,
  PAPERS,
  PER_PAGE,
  USUAL_DESIGN,
} from '../../../book/book.ts';
import { inPuzzles } from '../../../book/gather.ts';
import { guidesFor, layOut } from '../../../book/layout.ts';
import { isManifest, readManifest } from '../../../book/manifest.ts';
import { capitalised, counted } from '../../../core/words.ts';
import { NO_PUZZLE, readAll } from '../../../formats/read.ts';
import { attempt, refuse } from '../../../formats/reading.ts';
import { GENRES } from '../../../genres/frontends.ts';
import { textOf } from '../../controls/files.ts';
import { Choice, FileButton, LabelledChoice, Switch } from '../../controls/fields.tsx';
import { Page } from '../../controls/page.tsx';
import { useContents } from './contents.ts';
import { Output } from './output.tsx';
import { Preview } from './preview.tsx';
import { Sections } from './sections.tsx';
import { randomId } from '../../../play/generate-puzzle.ts';
import { useTask } from '../../controls/use-task.ts';
import { useServices } from '../../services.ts';
import { createPrintForm, usualSection, type PrintForm } from './print-form.ts';

function takePuzzles(form: PrintForm, text: string): void {
  if (isManifest(text)) return form.beginReprint(readManifest(text, GENRES));
  const readings = readAll(text, GENRES);
  form.addOwnPuzzles(readings.length > 0 ? readings : refuse(NO_PUZZLE));
}

function takeEarlier(form: PrintForm, text: string): void {
  const boards = boardsIn(readManifest(text, GENRES).sections);
  form.changeRequest({ avoided: [...form.choices.peek().request.avoided, ...boards] });
}

function Chosen({
  text,
  onRemove,
  children,
}: {
  text: string;
  onRemove: () => void;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <p class="section chosen">
      <span>{text}</span>
      {children}
      <button type="button" class="pill" onClick={onRemove}>
        Remove
      </button>
    </p>
  );
}

function Form({ form }: { form: PrintForm }): JSX.Element {
  const { design, request, reprint } = form.choices.value;
  const { title, paper, perPage, largePrint, worksheet } = design;
  const { sections, own, avoided } = request;
  const [fault, setFault] = useState('');
  const reading = (take: (form: PrintForm, text: string) => void) => (file: File) =>
    void textOf(file)
      .then((text) => take(form, text))
      .then(
        () => setFault(''),
        (error: unknown) => setFault(`${file.name}: ${(error as Error).message}.`),
      );
  return (
    <div class="stack">
      <Choice
        label="Form"
        options={[false, true]}
        name={(each) => (each ? 'Worksheets' : 'Book')}
        isChosen={(each) => each === worksheet}
        onChoose={(each) =>
          each === worksheet || form.changeDesign({ worksheet: each, perPage: each ? 1 : 2 })
        }
      />
      <label class="field">
        Title
        <input
          type="text"
          maxLength={LONGEST_TITLE}
          value={title}
          onInput={(event) => form.changeDesign({ title: event.currentTarget.value })}
        />
      </label>
      {reprint ? (
        <Chosen
          text={`A reprint of ${counted(boardsIn(reprint.sections).length, 'puzzle')}`}
          onRemove={() => form.endReprint()}
        />
      ) : (
        <>
          {own.length > 0 && (
            <Chosen
              text={`${counted(own.length, 'puzzle')} of your own`}
              onRemove={() => form.keepOwnPuzzles(0)}
            >
              {own.length > 1 && (
                <button
                  type="button"
                  class="pill"
                  onClick={() => form.keepOwnPuzzles(own.length - 1)}
                >
                  Remove last
                </button>
              )}
            </Chosen>
          )}
          <Sections
            sections={sections}
            unit={worksheet ? 'Sheets' : 'Puzzles'}
            onChange={(changed) => form.changeRequest({ sections: changed })}
          />
          {avoided.length > 0 && (
            <Chosen
              text={`Keeping out ${counted(avoided.length, 'earlier puzzle')}`}
              onRemove={() => form.changeRequest({ avoided: [] })}
            />
          )}
          <p class="choices">
            <button
              type="button"
              class="pill"
              onClick={() =>
                form.changeRequest({
                  sections: [...sections, usualSection(GENRES[sections.length % GENRES.length])],
                })
              }
            >
              Add a section
            </button>
            {sections.length > 0 && (
              <button
                type="button"
                class="pill"
                onClick={() => form.changeRequest({ seed: randomId() })}
              >
                Make them afresh
              </button>
            )}
            <FileButton label="Add a file or manifest" onFile={reading(takePuzzles)} />
            <FileButton label="Avoid an earlier volume" onFile={reading(takeEarlier)} />
          </p>
        </>
      )}
      {fault && (
        <p class="note fault" role="alert">
          {fault}
        </p>
      )}
      <LabelledChoice
        label="Paper"
        options={PAPER_IDS}
        name={(each) => PAPERS[each].name}
        isChosen={(each) => each === paper}
        onChoose={(each) => form.changeDesign({ paper: each })}
      />
      <LabelledChoice
        label="Puzzles to a page"
        options={PER_PAGE}
        name={String}
        isChosen={(each) => each === perPage}
        onChoose={(each) => form.changeDesign({ perPage: each })}
      />
      <Switch
        label="Large print"
        on={largePrint}
        onChange={(on) => form.changeDesign({ largePrint: on })}
      />
    </div>
  );
}

function PreviewAndOutput({ form }: { form: PrintForm }): JSX.Element {
  const { design, request, reprint } = form.choices.value;
  const { worksheet, perPage } = design;
  const contents = useContents(
    useMemo(
      () => ({ ...request, sections: inPuzzles(request.sections, design) }),
      [request, worksheet && perPage],
    ),
    reprint?.sections,
  );
  const { sections } = contents;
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
  const { value: guides } = useTask(() => guidesFor(book), [genres]);
  const layout = useMemo(
    () => (guides && genres ? attempt(() => layOut(book, guides)) : undefined),
    [book, guides],
  );
  const fault = contents.fault ?? (layout instanceof Error ? layout.message : undefined);
  return (
    <div class="stack result">
      {fault && (
        <p class="fault" role="alert">
          {capitalised(fault)}.
        </p>
      )}
      {!fault && layout && !(layout instanceof Error) && (
        <>
          <Preview key={worksheet} layout={layout} opensAt={worksheet ? 0 : 2} />
          <Output book={book} layout={layout} contents={contents} />
        </>
      )}
    </div>
  );
}

export function PrintScreen(): JSX.Element {
  const form = useServices().lasting(createPrintForm);
  // Even a first visit is saved, so that a reload gives the same puzzles.
  useLayoutEffect(() => form.save(), []);
  return (
    <div class="print">
      <Page title="Print a book or worksheets">
        <Form form={form} />
        <PreviewAndOutput form={form} />
      </Page>
    </div>
  );
}
