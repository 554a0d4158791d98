import type { Line } from './grid/lines.ts';
import { MOST_CHARACTERS } from './reading.ts';

interface TextPiece {
  /** `file` is in another program's format, and `stray` is text that is neither a puzzle nor a title. */
  readonly kind: 'json' | 'address' | 'file' | 'stray' | 'too-large';
  readonly text: string;
}

interface GridPiece {
  readonly kind: 'grid';
  readonly lines: readonly Line[];
  /** What came after it, and is no puzzle. */
  readonly leftOut: readonly string[];
}

/** One puzzle's share of a text, not yet read. It is plain data, so that it can cross to a worker. */
export type Piece = (TextPiece | GridPiece) & {
  /** Where it starts, counted from 1. */
  readonly line: number;
  /** Its place in a JSON list, counted from 1. */
  readonly item?: number;
};

/** Gathers a piece's text, and lets go of it once it is over the limit. */
export class PieceBuffer {
  readonly line: number;
  text = '';
  isTooLarge = false;

  constructor(line: number) {
    this.line = line;
  }

  add(text: string): void {
    this.isTooLarge ||= this.text.length + text.length > MOST_CHARACTERS;
    this.text = this.isTooLarge ? '' : this.text + text;
  }

  as(kind: TextPiece['kind']): Piece {
    return { kind: this.isTooLarge ? 'too-large' : kind, text: this.text, line: this.line };
  }
}
