import type { BoardShape, Lattice } from '../grid/graph.ts';
import type { Marks } from './marks.ts';
import { degreesOf } from './paths.ts';

export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** How many solutions a puzzle has. `unknown` means that the budget ran out first. */
export const VERDICTS = ['unique', 'multiple', 'none', 'unknown'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const SYMMETRIES = ['half-turn', 'quarter-turn', 'mirror', 'none'] as const;
export type Symmetry = (typeof SYMMETRIES)[number];

export const SHAPE_NAMES = [
  'courtyard',
  'cross',
  'diamond',
  'hourglass',
  'horseshoe',
  'pillars',
  'pinwheel',
  'rooms',
] as const;
export type ShapeName = (typeof SHAPE_NAMES)[number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A puzzle as the engine and the game hold it. */
export interface Board extends Size {
  readonly genre: Genre;
  /** Where lines go. Its vertices are the cells or the dots, as the genre says. It knows the holes, but not the walls. */
  readonly lattice: Lattice;
  /** A number or BLANK for each cell, row by row. */
  readonly clues: Int32Array;
  /** Edges that no line may take. */
  readonly walls: readonly number[];
  /** False where a genre that fills the board lets cells stay empty. */
  readonly cover: boolean;
}

/** Parts of a board that a message points at. */
export interface Places {
  readonly cells?: readonly number[];
  readonly vertices?: readonly number[];
  readonly edges?: readonly number[];
}

/** What a generator is asked to make. */
export interface Recipe extends Size {
  readonly level: Level;
  /** Of the pattern of clues. Without one, the generator chooses. */
  readonly symmetry?: Symmetry;
  readonly pairs?: number;
  /** Without one, the board is a plain rectangle. */
  readonly shape?: ShapeName | BoardShape;
  /** A technique to practise, as steps name it. The level must be the technique's, or higher. */
  readonly needs?: string;
}

/** A board whose clues are still to be found. Its own clues, walls and holes are kept. */
export interface CluePattern {
  readonly board: Board;
  /** The blank cells that are to get a clue. */
  readonly places: readonly number[];
}

/** One that can be named in an address or a save, as a drawn shape cannot. */
export interface NamedRecipe extends Recipe {
  readonly shape?: ShapeName;
}

export interface Preset extends NamedRecipe {
  /** Names the preset in saves and addresses, so it never changes. */
  readonly id: string;
  readonly title: string;
}

/** The sizes that a generator makes. */
export interface SizeLimits {
  readonly longestSide: number;
  /** Present where the clues can be made symmetric, and so can be found for a given pattern. */
  readonly symmetric?: true;
  /** The named shapes that suit the genre. */
  readonly shapes: readonly ShapeName[];
  /** For a shape that gives too much away when it is small: the shortest side on which each level is offered, from easy up. */
  readonly shapeSides?: Readonly<Partial<Record<ShapeName, readonly number[]>>>;
  /** Present where the number of pairs can be chosen: the fewest and the most for a size. */
  readonly pairs?: (size: Size) => readonly [number, number];
  /** For each level, the shortest side and the fewest cells on which it is offered. */
  readonly smallest: Readonly<Record<Level, { readonly side: number; readonly cells: number }>>;
}

/** One broken rule, and everywhere that it is broken. */
export interface Violation extends Places {
  readonly rule: string;
  readonly message: string;
}

/** What a genre's engine and its presentation both need. */
export interface Genre {
  readonly name: string;
  readonly title: string;
  readonly linesJoin: 'dots' | 'cells';
  /** A loop may pass a vertex by. Paths run between numbers. */
  readonly draws: 'loop' | 'paths';
  /** What its numbers are: single digits that say something of the lines nearby, the names of pairs, or the order of stops. */
  readonly numbers: 'counts' | 'names' | 'order';
  /** The optional parts of puzzle JSON that mean something here. */
  readonly extras: readonly ('walls' | 'holes' | 'cover')[];
  readonly presets: readonly Preset[];
  readonly defaultPreset: Preset;
  /** The daily puzzles, from Monday to Sunday. A shaped day takes the genre's shapes in turn. */
  readonly week: readonly (readonly [side: number, level: Level, shaped?: 'shaped'])[];
  readonly limits: SizeLimits;
  /** Says why these clues are not a puzzle of this genre, if they are not. */
  faultInClues(board: Board): string | undefined;
  /** Judges lines by the rules alone. No violation means solved. Shares no logic with the solver. */
  check(board: Board, marks: Marks): Violation[];
}

export function isSolved(board: Board, marks: Marks): boolean {
  // A loose end of a loop, or an empty cell, is far quicker to see on a large board than all that is wrong.
  const { genre, lattice, cover } = board;
  const degrees = degreesOf(lattice, marks);
  const isEmptyCell = (lines: number, cell: number): boolean =>
    lines === 0 && !lattice.isHole(cell);
  if (genre.draws === 'loop' ? degrees.includes(1) : cover && degrees.some(isEmptyCell))
    return false;
  return genre.check(board, marks).length === 0;
}

/** Drops the violations that have no place, so that a checker can list its rules as a table. */
export function occurring(violations: readonly Violation[]): Violation[] {
  return violations.filter(
    (found) => found.cells?.length || found.vertices?.length || found.edges?.length,
  );
}
