import { signal, type Signal } from '@preact/signals';
import { USUAL_DESIGN, type Book, type Design } from '../../../book/book.ts';
import { numbered, type BookRequest, type SectionRequest } from '../../../book/gather.ts';
import type { Genre } from '../../../core/genre.ts';
import type { Reading } from '../../../formats/reading.ts';
import { GENRES } from '../../../genres/frontends.ts';
import { randomId } from '../../../play/generate-puzzle.ts';
import { PRINT_ENTRY, type PrintChoices } from '../../../storage/print-choices.ts';
import { Repository } from '../../../storage/repository.ts';

export function usualSection(genre: Genre, count: number = 12): SectionRequest {
  const { width, height, level } = genre.defaultPreset;
  return { genre, width, height, level, count };
}

/** The Print page's choices, and the ways to change them. */
export class PrintForm {
  readonly choices: Signal<PrintChoices>;
  /** For the life of the tab: after a reload the key must still fit the sheets, but next week's set should be new. */
  private readonly repository = new Repository(
    () => sessionStorage,
    () => undefined,
  );

  constructor() {
    const request = { sections: [usualSection(GENRES[0])], own: [], avoided: [], seed: randomId() };
    this.choices = signal(
      this.repository.read(PRINT_ENTRY) ?? { design: USUAL_DESIGN, request, reprint: undefined },
    );
  }

  save(): void {
    this.repository.write(PRINT_ENTRY, this.choices.peek());
  }

  changeDesign(parts: Partial<Design>): void {
    this.change({ design: { ...this.choices.peek().design, ...parts } });
  }

  changeRequest(parts: Partial<BookRequest>): void {
    this.change({ request: { ...this.choices.peek().request, ...parts } });
  }

  beginReprint({ design, sections }: Book): void {
    const current = this.choices.peek();
    this.change({ design, reprint: { design: (current.reprint ?? current).design, sections } });
  }

  endReprint(): void {
    const current = this.choices.peek();
    this.change({ design: (current.reprint ?? current).design, reprint: undefined });
  }

  keepOwnPuzzles(count: number): void {
    const { own, sections } = this.choices.peek().request;
    this.changeRequest({
      own: own.slice(0, count),
      sections: count + sections.length > 0 ? sections : [usualSection(GENRES[0])],
    });
  }

  addOwnPuzzles(readings: readonly Reading[]): void {
    const { own, sections } = this.choices.peek().request;
    // The section that the page begins with makes way; the reader's own stay.
    const isFirst =
      own.length === 0 &&
      sections.length === 1 &&
      Object.entries(usualSection(GENRES[0])).every(
        ([name, value]) => sections[0][name as keyof SectionRequest] === value,
      );
    this.endReprint();
    this.changeRequest({ own: numbered([...own, ...readings]), sections: isFirst ? [] : sections });
  }

  private change(parts: Partial<PrintChoices>): void {
    this.choices.value = { ...this.choices.peek(), ...parts };
    this.save();
  }
}

export const createPrintForm = (): PrintForm => new PrintForm();
