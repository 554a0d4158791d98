import { PieceBuffer, type Piece } from './piece.ts';

/** Unlike rows in source code, an object begins with a key. */
export function startsJson(text: string): boolean {
  return /^\s*(\[\s*\]|(\[\s*)?\{\s*(\}|"[^"]*("\s*:|$)|'?[a-z_]\w+'?\s*:))/i.test(text);
}

/** Finds where each JSON object ends without parsing it, so that a list of any length streams. */
export class JsonValues {
  private readonly emit: (piece: Piece) => void;
  private object: PieceBuffer | undefined;
  private depth = 0;
  private inString = false;
  private isEscaped = false;
  /** The list that is open: where it began, and how many objects it has had. */
  private list: { line: number; items: number } | undefined;
  /** The rest of a line that has gone wrong is passed over. */
  private isSkipping = false;

  constructor(emit: (piece: Piece) => void) {
    this.emit = emit;
  }

  get isInObject(): boolean {
    return this.object !== undefined;
  }

  get isOpen(): boolean {
    return this.isInObject || this.list !== undefined;
  }

  private get isOurFile(): boolean {
    return /^\{\s*"throughline"/.test(this.object?.text.slice(0, 40) ?? '');
  }

  /** Whether a line begins another puzzle, and not an object within this one. */
  isCutShortBy(line: string): boolean {
    // A manifest or exported progress has puzzles within it.
    if (!/^\s*\{/.test(line) || this.isOurFile) return false;
    return line.includes('"grid"') || !/[[,:]\s*$/.test(this.object?.text.slice(-80) ?? '');
  }

  /** `text` is a line, or part of one. */
  feed(text: string, line: number): void {
    let start = 0;
    for (let at = 0; at < text.length && !this.isSkipping; at++) {
      if (!this.object) {
        start = at;
        this.passBetween(text, at, line);
      } else if (this.closesWith(text[at])) {
        this.object.add(text.slice(start, at + 1));
        this.endObject();
      }
    }
    this.object?.add(text.slice(start));
  }

  /** No string runs over a line's end, so a missing quote spoils only its own line. */
  endLine(): void {
    this.object?.add('\n');
    this.inString = this.isEscaped = this.isSkipping = false;
  }

  /** Hands over the object in hand, whole or not. */
  endObject(): void {
    if (this.object) this.emit({ ...this.object.as('json'), item: this.list?.items });
    this.object = undefined;
  }

  /** A list that never closes has been cut short, which its reader reports. */
  close(): void {
    if (this.list && !this.object) this.emit({ kind: 'json', text: '[', line: this.list.line });
    this.endObject();
    this.list = undefined;
  }

  private passBetween(text: string, at: number, line: number): void {
    const character = text[at];
    if (character === '{') {
      this.object = new PieceBuffer(line);
      this.depth = 1;
      if (this.list) this.list.items++;
    } else if (character === '[' && !this.list) this.list = { line, items: 0 };
    else if (character === ']' && this.list) this.list = undefined;
    else if (!/[\s,]/.test(character)) {
      this.emit({ kind: 'stray', text: text.slice(at, at + 80), line });
      this.list = undefined;
      this.isSkipping = true;
    }
  }

  private closesWith(character: string): boolean {
    if (this.isEscaped) this.isEscaped = false;
    else if (character === '"') this.inString = !this.inString;
    else if (this.inString) this.isEscaped = character === '\\';
    else if (character === '{') this.depth++;
    else if (character === '}') this.depth--;
    return this.depth === 0;
  }
}
