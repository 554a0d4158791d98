import './print.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import {
  boardsIn,
  LONGEST_TITLE,
  PAPER_IDS,
  PAPERS,
  PER_PAGE,
  USUAL_DESIGN,
} from '../../book/book.ts';
import type { Guides } from '../../book/front.ts';
import { inPuzzles } from '../../book/gather.ts';
import { guidesFor, layOut } from '../../book/layout.ts';
import { isManifest, readManifest } from '../../book/manifest.ts';
import { capitalised, counted } from '../../core/words.ts';
import { NO_PUZZLE, readAll } from '../../formats/read.ts';
import { attempt, refuse } from '../../formats/reading.ts';
import { GENRES } from '../../genres/frontends.ts';
import { textOf } from '../exchange/files.ts';
import { Choice, FileButton, LabelledChoice, Switch } from '../fields.tsx';
import { Page } from '../screens/page.tsx';
import { randomId } from '../workers/supply.ts';
import { useContents } from './contents.ts';
import { Output } from './output.tsx';
import {
  addOwnPuzzles,
  beginReprint,
  design,
  endReprint,
  keepOwnPuzzles,
  plan,
  replan,
  reprint,
  restyle,
  usualOrder,
} from './plan.ts';
import { Preview } from './preview.tsx';
import { Sections } from './sections.tsx';

function takePuzzles(text: string): void {
  if (isManifest(text)) return beginReprint(readManifest(text, GENRES));
  const readings = readAll(text, GENRES);
  addOwnPuzzles(readings.length > 0 ? readings : refuse(NO_PUZZLE));
}

function takeEarlier(text: string): void {
  const boards = boardsIn(readManifest(text, GENRES).sections);
  replan({ avoided: [...plan.value.avoided, ...boards] });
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

function Form(): JSX.Element {
  const { title, paper, perPage, largePrint, worksheet } = design.value;
  const { orders, own, avoided } = plan.value;
  const [fault, setFault] = useState('');
  const reading = (take: (text: string) => void) => (file: File) =>
    void textOf(file)
      .then(take)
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
          each === worksheet || restyle({ worksheet: each, perPage: each ? 1 : 2 })
        }
      />
      <label class="field">
        Title
        <input
          type="text"
          maxLength={LONGEST_TITLE}
          value={title}
          onInput={(event) => restyle({ title: event.currentTarget.value })}
        />
      </label>
      {reprint.value ? (
        <Chosen
          text={`A reprint of ${counted(boardsIn(reprint.value.sections).length, 'puzzle')}`}
          onRemove={endReprint}
        />
      ) : (
        <>
          {own.length > 0 && (
            <Chosen
              text={`${counted(own.length, 'puzzle')} of your own`}
              onRemove={() => keepOwnPuzzles(0)}
            >
              {own.length > 1 && (
                <button type="button" class="pill" onClick={() => keepOwnPuzzles(own.length - 1)}>
                  Remove last
                </button>
              )}
            </Chosen>
          )}
          <Sections
            orders={orders}
            unit={worksheet ? 'Sheets' : 'Puzzles'}
            onChange={(changed) => replan({ orders: changed })}
          />
          {avoided.length > 0 && (
            <Chosen
              text={`Keeping out ${counted(avoided.length, 'earlier puzzle')}`}
              onRemove={() => replan({ avoided: [] })}
            />
          )}
          <p class="choices">
            <button
              type="button"
              class="pill"
              onClick={() =>
                replan({ orders: [...orders, usualOrder(GENRES[orders.length % GENRES.length])] })
              }
            >
              Add a section
            </button>
            {orders.length > 0 && (
              <button type="button" class="pill" onClick={() => replan({ seed: randomId() })}>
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
        onChoose={(each) => restyle({ paper: each })}
      />
      <LabelledChoice
        label="Puzzles to a page"
        options={PER_PAGE}
        name={String}
        isChosen={(each) => each === perPage}
        onChoose={(each) => restyle({ perPage: each })}
      />
      <Switch label="Large print" on={largePrint} onChange={(on) => restyle({ largePrint: on })} />
    </div>
  );
}

function Result(): JSX.Element {
  const { worksheet, perPage } = design.value;
  const contents = useContents(
    useMemo(
      () => ({ ...plan.value, orders: inPuzzles(plan.value.orders, design.value) }),
      [plan.value, worksheet && perPage],
    ),
    reprint.value?.sections,
  );
  const { sections } = contents;
  const book = useMemo(
    () => ({
      design: {
        ...design.value,
        title: design.value.title.normalize().trim() || USUAL_DESIGN.title,
      },
      sections,
    }),
    [design.value, sections],
  );
  const [loaded, setLoaded] = useState<{ genres: string; guides: Guides }>();
  const genres = [...new Set(boardsIn(sections).map(({ genre }) => genre.name))].join();
  useEffect(() => void guidesFor(book).then((guides) => setLoaded({ genres, guides })), [genres]);
  const layout = useMemo(
    () =>
      loaded?.genres === genres && genres ? attempt(() => layOut(book, loaded.guides)) : undefined,
    [book, loaded],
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
  return (
    <div class="print">
      <Page title="Print a book or worksheets">
        <Form />
        <Result />
      </Page>
    </div>
  );
}
