import type { Level } from './genre.ts';

export interface Passage {
  readonly title: string;
  readonly text: string;
  /** Rows of a picture, as `readDiagram` reads them. */
  readonly picture?: readonly string[];
}

/** A position in which the reader makes a deduction. */
export interface Example {
  readonly text?: string;
  readonly picture: readonly string[];
}

export interface Lesson extends Omit<Passage, 'picture'> {
  /** As steps name it. */
  readonly technique: string;
  readonly level: Level;
  readonly examples: readonly Example[];
}

/** A tiny puzzle that teaches the rules by being solved. */
export interface Tutorial {
  /** The puzzle with its solution. */
  readonly picture: readonly string[];
  readonly steps: readonly TutorialStep[];
  /** What is said on the win. */
  readonly ending: string;
}

export interface TutorialStep {
  readonly text: string;
  /** The lines to draw, each run as the `[row, column]` of its corners. They are dotted in, except in the last step. */
  readonly runs: readonly (readonly (readonly [row: number, column: number])[])[];
}

export interface Guide {
  readonly tutorial: Tutorial;
  /** A whole puzzle with its solution. */
  readonly example: readonly string[];
  /** The same on a tiling, as the path of a link. */
  readonly tiledExample?: string;
  readonly controls: readonly string[];
  readonly firstMoves: readonly Passage[];
  readonly lessons: readonly Lesson[];
  readonly mistakes: readonly Passage[];
  readonly questions: readonly Passage[];
}
