/** Lines with no gap between them, which are not JSON or links. */
export interface Paragraph {
  /** Without those that look like comments. */
  readonly lines: readonly string[];
  /** With the comments that could be rows. */
  readonly allLines: readonly string[];
  /** Where it starts, counted from 1. */
  readonly line: number;
  /** The comments in it or above it that say what kind of board follows. */
  readonly header: string;
  /** Whether a gap or the end of the text comes after it. */
  readonly isSetOff: boolean;
  readonly warnings?: readonly string[];
}
