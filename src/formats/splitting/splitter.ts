import { startsRows } from '../grid/source-code.ts';
import { MOST_CHARACTERS } from '../reading.ts';
import { JsonValues, startsJson } from './json-values.ts';
import { Paragraphs, standsAlone } from './paragraphs.ts';
import type { Piece } from './piece.ts';

/** The first is what Python's CSV writer leaves on Windows. */
const LINE_END = /\r\r\n|\r\n|[\r\n]/;

/** Such a line may begin JSON, or a grid in source code. */
const ONLY_OPENS = /^\s*[[{][\s[{]*$/;
const MOST_OPENING_LINES = 4;

/** Cuts a text of any length and any mix of formats into puzzles, holding no more than two of them. */
export class Splitter {
  private found: Piece[] = [];
  private readonly json = new JsonValues((piece) => this.found.push(piece));
  private readonly paragraphs = new Paragraphs((piece) => this.found.push(piece));
  private line = 1;
  /** The part of the current line that has not been passed on. */
  private partial = '';
  /** What is done with the rest of a line that was too long to hold. */
  private overflow: 'json' | 'dropped' | undefined;
  /** Carriage returns at the end of the text so far, which may be the start of a longer line end. */
  private returns = '';
  /** Lines of opening brackets, which wait for the line that shows what they open. */
  private opening: { text: string; line: number }[] = [];

  /** Takes the next part of the text, and returns the pieces that it completes. */
  push(text: string): Piece[] {
    const whole = this.returns + text;
    this.returns = /\r{0,2}$/.exec(whole.slice(-2))?.[0] ?? '';
    const parts = whole.slice(0, whole.length - this.returns.length).split(LINE_END);
    parts.forEach((part, index) => {
      this.partial += part;
      if (index < parts.length - 1) this.endLine();
      else if (this.partial.length > MOST_CHARACTERS) this.passOn();
    });
    return this.found.splice(0);
  }

  end(): Piece[] {
    if (this.partial !== '') this.endLine();
    this.passOpeningOn(false);
    this.json.close();
    this.paragraphs.close();
    return this.found.splice(0);
  }

  private endLine(): void {
    this.passOn();
    this.json.endLine();
    this.overflow = undefined;
    this.line++;
  }

  private passOpeningOn(isGrid: boolean): void {
    for (const { text, line } of this.opening.splice(0)) {
      if (isGrid) this.paragraphs.add(text, line);
      else {
        this.paragraphs.interrupt();
        this.json.feed(text, line);
        this.json.endLine();
      }
    }
  }

  private passOn(): void {
    const { json, paragraphs, line, overflow } = this;
    // Files that were joined end to end have a byte-order mark at the start of each.
    const text = this.partial.replace(/^\uFEFF+/, '');
    this.partial = '';
    if (overflow) return overflow === 'json' ? json.feed(text, line) : undefined;
    const isLong = text.length > MOST_CHARACTERS;
    if (!json.isOpen && paragraphs.skips(text)) return;
    const mayBeGrid = !json.isOpen && !isLong;
    if (mayBeGrid && ONLY_OPENS.test(text) && this.opening.length < MOST_OPENING_LINES) {
      this.opening.push({ text, line });
      return;
    }
    const isGrid = mayBeGrid && startsRows(text);
    this.passOpeningOn(isGrid);

    // One broken line never swallows those after it.
    if (json.isInObject && json.isCutShortBy(text)) json.endObject();
    if (json.isOpen && !isLong && standsAlone(text)) json.close();
    if (json.isOpen || (startsJson(text) && !isGrid)) {
      paragraphs.interrupt();
      json.feed(text, line);
      this.overflow = 'json';
    } else if (isLong) {
      paragraphs.interrupt();
      this.found.push({ kind: 'too-large', text: '', line });
      this.overflow = 'dropped';
    } else paragraphs.add(text, line);
  }
}

export function piecesOf(text: string): Piece[] {
  const splitter = new Splitter();
  return [...splitter.push(text), ...splitter.end()];
}
