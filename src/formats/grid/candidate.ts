import type { Size } from '../../core/board.ts';

export type Rows = readonly (readonly string[])[];

/** A width and a height, in either order. */
export type Sides = readonly [number, number];

/** One way to read a text, as far as choosing the lines that are its grid. */
export interface Block {
  readonly lines: readonly string[];
  /** The words above the grid. */
  readonly heading: readonly string[];
  /** What a line of the text gives as the size. */
  readonly size?: { readonly sides: Sides; readonly line: string };
  /** Lines that were taken for comments, though they have the form of rows. */
  readonly comments?: readonly string[];
  /** Whether quotes or a frame show where each line begins and ends. */
  readonly isFramed?: boolean;
  /** How far this strays from the likeliest reading. Of the valid ones, the least doubtful is taken. */
  readonly doubt: number;
  /** What to tell the user if it is taken. */
  readonly warnings: readonly string[];
  /** What sets it apart from its rival, for when both are valid. */
  readonly dilemma?: Dilemma;
  /** Why it cannot be trusted, even if it is valid. */
  readonly objection?: string;
}

interface Dilemma {
  readonly question: string;
  readonly advice: string;
}

/** One way to read a text as rows of cells. They may yet prove ragged, or against the rules. */
export interface Candidate extends Block {
  readonly rows: Rows;
  /** Whether it comes from a spreadsheet or a table, which often labels its rows and columns. */
  readonly isTable?: boolean;
  /** Whether its walls are strokes of a drawing, which in a genre without walls are an answer. */
  readonly isDrawn?: boolean;
  /** Whether labels of its rows or columns have been left out. */
  readonly wasLabelled?: boolean;
}

interface Change {
  readonly doubt?: number;
  readonly warning?: string;
}

/** The same reading, with more doubt or one more warning. */
export function amended<Reading extends Block>(
  reading: Reading,
  { doubt = 0, warning }: Change,
): Reading {
  return {
    ...reading,
    doubt: reading.doubt + doubt,
    warnings: warning ? [...reading.warnings, warning] : reading.warnings,
  };
}

export function sizeOf(rows: Rows): Size {
  return { width: rows[0].length, height: rows.length };
}

export function isSquare(rows: Rows): boolean {
  return rows[0].length === rows.length;
}

export function describeSize({ width, height }: Size): string {
  return `${width} wide and ${height} high`;
}
