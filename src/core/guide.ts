import type { Level } from './genre.ts';

export interface Passage {
  readonly title: string;
  readonly text: string;
  /** Rows of a picture, as `readDiagram` reads them. */
  readonly picture?: readonly string[];
}

/** A technique, with a position in which the reader makes that deduction. */
export interface Lesson extends Passage {
  /** As steps name it. */
  readonly technique: string;
  readonly level: Level;
  readonly picture: readonly string[];
}

export interface Guide {
  /** A whole puzzle with its solution. */
  readonly example: readonly string[];
  readonly controls: readonly string[];
  readonly firstMoves: readonly Passage[];
  readonly lessons: readonly Lesson[];
  readonly mistakes: readonly Passage[];
  readonly questions: readonly Passage[];
}
