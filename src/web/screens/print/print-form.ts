import { signal, type Signal } from '@preact/signals';
import { boardsIn, USUAL_DESIGN, type Book, type Design } from '../../../book/book.ts';
import {
  numbered,
  type BookRequest,
  type OwnPuzzle,
  type SectionRequest,
} from '../../../book/gather.ts';
import { distinctBoards } from '../../../book/likeness.ts';
import type { Genre } from '../../../core/genre.ts';
import { counted } from '../../../core/words.ts';
import type { Reading } from '../../../formats/reading.ts';
import { GENRES } from '../../../genres/frontends.ts';
import { randomId } from '../../../play/generate-puzzle.ts';
import { DOWNLOADS_ENTRY, withBooks } from '../../../storage/downloads.ts';
import {
  mergePrintChoices,
  PRINT_ENTRY,
  type PrintChoices,
} from '../../../storage/print-choices.ts';
import { Repository } from '../../../storage/repository.ts';
import type { Services } from '../../services.ts';

const MOST_REMOVED = 200;

export function usualSection(genre: Genre, count: number = 12): SectionRequest {
  const { width, height, level } = genre.defaultPreset;
  return { genre, width, height, level, count };
}

function firstChoices(): PrintChoices {
  const request = { sections: [usualSection(GENRES[0])], own: [], avoided: [], seed: randomId() };
  return { design: USUAL_DESIGN, request, reprint: undefined, isUntouched: true };
}

/** Release 1.0.0 kept the choices for the life of a tab. */
function adoptChoicesOfTab(repository: Repository): void {
  const ofTab = new Repository(() => sessionStorage);
  const [choices, kept] = [ofTab, repository].map((each) => each.read(PRINT_ENTRY));
  if (!choices) return;
  const undo = kept && { done: 'These are the choices that this tab had.', to: kept };
  repository.write(PRINT_ENTRY, { ...mergePrintChoices(choices, kept ?? choices), undo });
  if (repository.isAllSaved) ofTab.remove(PRINT_ENTRY);
}

function withRequest(choices: PrintChoices, parts: Partial<BookRequest>): PrintChoices {
  return { ...choices, request: { ...choices.request, ...parts } };
}

function withoutReprint(choices: PrintChoices): PrintChoices {
  return { ...choices, design: (choices.reprint ?? choices).design, reprint: undefined };
}

/** A book is never left with nothing in it, and the puzzles that go can be put back. */
function withOwn(choices: PrintChoices, own: readonly OwnPuzzle[]): PrintChoices {
  const { sections } = choices.request;
  const gone = choices.request.own.filter((puzzle) => !own.includes(puzzle));
  const removed = [...(choices.removed ?? []), ...gone].slice(-Math.max(MOST_REMOVED, gone.length));
  return withRequest(
    { ...choices, removed },
    {
      own: numbered(own),
      sections: own.length + sections.length > 0 ? sections : [usualSection(GENRES[0])],
    },
  );
}

function avoiding(choices: PrintChoices, { sections }: Book): PrintChoices {
  return withRequest(choices, {
    avoided: distinctBoards([...choices.request.avoided, ...boardsIn(sections)]),
  });
}

/** The book that is being assembled, which every tab shares, and the ways to change it. */
export class PrintForm {
  readonly choices: Signal<PrintChoices>;
  readonly downloads: Signal<readonly Book[]>;
  private readonly repository: Repository;

  constructor(repository: Repository) {
    this.repository = repository;
    adoptChoicesOfTab(repository);
    this.choices = signal(repository.read(PRINT_ENTRY) ?? firstChoices());
    this.downloads = signal(this.readDownloads());
    repository.subscribe(PRINT_ENTRY, () => (this.choices.value = this.read()));
    repository.subscribe(DOWNLOADS_ENTRY, () => (this.downloads.value = this.readDownloads()));
  }

  save(): void {
    this.repository.write(PRINT_ENTRY, this.read());
  }

  changeDesign(parts: Partial<Design>): void {
    this.change((choices) => ({ ...choices, design: { ...choices.design, ...parts } }));
  }

  changeSections(sections: readonly SectionRequest[]): void {
    const isFewer = sections.length < this.read().request.sections.length;
    this.change(
      (choices) => withRequest(choices, { sections }),
      isFewer ? 'Removed a section.' : undefined,
    );
  }

  makeAfresh(): void {
    this.change(
      (choices) => withRequest(choices, { seed: randomId() }),
      'These are other puzzles.',
    );
  }

  avoid(book: Book): void {
    this.change((choices) => avoiding(choices, book));
  }

  stopAvoiding(): void {
    this.change(
      (choices) => withRequest(choices, { avoided: [] }),
      'Earlier puzzles may now come again.',
    );
  }

  /** The same design and sections, with none of a book's puzzles. */
  beginNextVolume(book: Book): void {
    this.change(
      (choices) => withOwn(withRequest(avoiding(choices, book), { seed: randomId() }), []),
      'All of these puzzles are new.',
    );
  }

  beginReprint({ design, sections }: Book): void {
    this.change((choices) => ({
      ...choices,
      design,
      reprint: { design: (choices.reprint ?? choices).design, sections },
    }));
  }

  endReprint(): void {
    this.change(withoutReprint, 'The reprint is put away.');
  }

  removeOwnPuzzles(puzzles: readonly OwnPuzzle[]): void {
    this.change(
      (choices) =>
        withOwn(
          choices,
          choices.request.own.filter((puzzle) => !puzzles.includes(puzzle)),
        ),
      `Removed ${counted(puzzles.length, 'puzzle')}.`,
    );
  }

  addOwnPuzzles(readings: readonly Reading[]): void {
    this.change((choices) => {
      const { own, sections } = choices.request;
      // The section that the page begins with makes way; the reader's own stay.
      const isFirst =
        own.length === 0 &&
        sections.length === 1 &&
        sections[0].needs === undefined &&
        Object.entries(usualSection(GENRES[0])).every(
          ([name, value]) => sections[0][name as keyof SectionRequest] === value,
        );
      return withRequest(withoutReprint(choices), {
        own: numbered([...own, ...readings]),
        sections: isFirst ? [] : sections,
      });
    });
  }

  restoreOwnPuzzles(): void {
    this.addOwnPuzzles(this.read().removed ?? []);
    this.change((choices) => ({ ...choices, removed: undefined }));
  }

  undo(): void {
    this.change((choices) => choices.undo?.to ?? choices);
  }

  noteDownload(book: Book): void {
    if (this.read().isUntouched) this.change((choices) => choices);
    this.repository.write(DOWNLOADS_ENTRY, withBooks(this.readDownloads(), [book]));
  }

  private read(): PrintChoices {
    return this.repository.read(PRINT_ENTRY) ?? this.choices.peek();
  }

  private readDownloads(): readonly Book[] {
    return this.repository.read(DOWNLOADS_ENTRY) ?? [];
  }

  /** A change that takes something away says what it has done, and can be undone until the next change. */
  private change(change: (choices: PrintChoices) => PrintChoices, done?: string): void {
    const before = this.read();
    const undo = done === undefined ? undefined : { done, to: { ...before, undo: undefined } };
    this.repository.write(PRINT_ENTRY, { ...change(before), undo, isUntouched: undefined });
  }
}

export const createPrintForm = ({ repository }: Services): PrintForm => new PrintForm(repository);
