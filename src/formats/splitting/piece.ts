import { MOST_CHARACTERS } from '../reading.ts';

/** One puzzle's share of a text, not yet read. It is plain data, so that it can cross to a worker. */
export interface Piece {
  /** `foreign` is another program's file, and `stray` is text that is neither a puzzle nor a title. */
  readonly kind: 'json' | 'address' | 'pzprv3' | 'grid' | 'foreign' | 'stray' | 'too-large';
  readonly text: string;
  /** Where it starts, counted from 1. */
  readonly line: number;
  /** Its place in a JSON list, counted from 1. */
  readonly item?: number;
  readonly title?: string;
  /** The comments above a grid that say what kind of board it is. */
  readonly header?: string;
  /** What was left out or put together in cutting it from the text. */
  readonly warnings?: readonly string[];
}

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

  as(kind: Piece['kind']): Piece {
    return { kind: this.isTooLarge ? 'too-large' : kind, text: this.text, line: this.line };
  }
}
