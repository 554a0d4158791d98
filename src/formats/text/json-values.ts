import type { Piece } from './piece.ts';
import { MOST_CHARACTERS, MOST_TILED_CHARACTERS } from './reading.ts';

const TOKEN = /[^"\\{}[\]]+|./sy;
/** Square brackets mean nothing here, and a tiled board has millions. */
const TOKEN_IN_OBJECT = /[^"\\{}]+|./sy;
/** Either may come first. */
const TILED_LIST = /^(dots|cells)$/i;

/** Unlike rows in source code, an object begins with a key. */
export function startsJson(text: string): boolean {
  return /^\s*(\[\s*\]|(\[\s*)?\{\s*(\}|"[^"]*("\s*:|$)|'?[a-z_]\w+'?\s*:))/i.test(text);
}

/** Finds where each JSON object ends without parsing it, so that a list of any length streams. */
export class JsonValues {
  private readonly emit: (piece: Piece) => void;
  private object: { text: string; line: number; depth: number; limit: number } | undefined;
  /** The list that is open: where it began, and how many objects it has had. */
  private list: { line: number; items: number } | undefined;
  /** The rest of a line that has gone wrong is `skipped`. */
  private state: 'plain' | 'string' | 'escape' | 'skipped' = 'plain';

  constructor(emit: (piece: Piece) => void) {
    this.emit = emit;
  }

  get isOpen(): boolean {
    return this.object !== undefined || this.list !== undefined;
  }

  /** Ends the object in hand if a line begins another puzzle, so that one broken line never swallows those after it. */
  startLine(line: string): void {
    // No string runs over a line's end, so a missing quote spoils only its own line.
    this.state = 'plain';
    const text = this.object?.text ?? '';
    // A manifest or exported progress has puzzles within it.
    if (!/^\s*\{/.test(line) || /^\{\s*"throughline"/.test(text.slice(0, 40))) return;
    if (/"(grid|dots)"/.test(line) || !/[[,:]\s*$/.test(text.slice(-80))) this.endObject();
  }

  /** `text` is a line with its end, or part of one. */
  feed(text: string, line: number): void {
    for (let index = 0, token = ''; index < text.length; index += token.length) {
      const { object, list, state } = this;
      const pattern = object ? TOKEN_IN_OBJECT : TOKEN;
      pattern.lastIndex = index;
      [token] = pattern.exec(text) as RegExpExecArray;
      if (state === 'skipped') return;
      if (object) {
        if (object.text.length <= object.limit) {
          object.text += token;
          if (state === 'string' && TILED_LIST.test(token)) object.limit = MOST_TILED_CHARACTERS;
        }
        if (state === 'escape') this.state = 'string';
        else if (token === '"') this.state = state === 'string' ? 'plain' : 'string';
        else if (state === 'string') this.state = token === '\\' ? 'escape' : state;
        else if (token === '{') object.depth++;
        else if (token === '}' && --object.depth === 0) this.endObject();
      } else if (token === '{')
        this.object = { text: token, line, depth: 1, limit: MOST_CHARACTERS };
      else if (token === (list ? ']' : '[')) this.list = list ? undefined : { line, items: 0 };
      else if (/[^\s,]/.test(token)) {
        this.emit({ kind: 'stray', text: text.slice(index, index + 80), line });
        this.list = undefined;
        this.state = 'skipped';
      }
    }
  }

  /** A list that never closes has been cut short, which its reader reports. */
  close(): void {
    if (this.list && !this.object) this.emit({ kind: 'json', text: '[', line: this.list.line });
    this.endObject();
    this.list = undefined;
  }

  /** Hands over the object in hand, whole or not. */
  private endObject(): void {
    if (!this.object) return;
    const { text, line, limit } = this.object;
    const kind = text.length > limit ? 'too-large' : 'json';
    this.emit({ kind, text, line, item: this.list && ++this.list.items });
    this.object = undefined;
  }
}
