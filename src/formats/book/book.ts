import type { Board } from '../../core/board.ts';
import type { Level } from '../../core/genre.ts';
import type { Marks } from '../../core/marks.ts';

export const POINTS_PER_INCH = 72;
export const POINTS_PER_MILLIMETRE = POINTS_PER_INCH / 25.4;

/** In points. */
export const PAPERS = {
  a4: { name: 'A4', width: 595.28, height: 841.89 },
  letter: { name: 'Letter', width: 612, height: 792 },
  a5: { name: 'A5', width: 419.53, height: 595.28 },
  '6x9': { name: '6×9 in', width: 432, height: 648 },
  '8x10': { name: '8×10 in', width: 576, height: 720 },
} as const;
export type Paper = keyof typeof PAPERS;
export const PAPER_IDS = Object.keys(PAPERS) as Paper[];

export const PER_PAGE = [1, 2, 4, 6] as const;
export const MOST_PUZZLES = 5000;
export const LONGEST_TITLE = 120;

export interface Design {
  readonly title: string;
  readonly paper: Paper;
  readonly perPage: (typeof PER_PAGE)[number];
  readonly largePrint: boolean;
  /** Loose sheets with a line for a name, and their answers apart. */
  readonly worksheet: boolean;
}

export const USUAL_DESIGN: Design = {
  title: 'Line Puzzles',
  paper: 'a4',
  perPage: 2,
  largePrint: false,
  worksheet: false,
};

export interface BookPuzzle {
  readonly board: Board;
  readonly solution: Marks;
  readonly level?: Level;
}

export interface Section {
  readonly title: string;
  /** The technique that its puzzles are for practising. */
  readonly needs?: string | undefined;
  readonly entries: readonly BookPuzzle[];
}

export interface Book {
  readonly design: Design;
  readonly sections: readonly Section[];
}

export function boardsIn(sections: readonly Section[]): Board[] {
  return sections.flatMap(({ entries }) => entries.map(({ board }) => board));
}
