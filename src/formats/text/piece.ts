import type { Line } from './rows/lines.ts';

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
