import type { Genre } from './genre.ts';
import { latticeOf, type Lattice } from './lattice.ts';

export const BLANK = -1;

/** The longest side of any board that is read. */
export const LONGEST_SIDE = 100;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A puzzle as the engine and the game hold it. */
export interface Board extends Size {
  readonly genre: Genre;
  /** Where lines go. Its vertices are the cells or the dots, as the genre says. */
  readonly lattice: Lattice;
  /** A number or BLANK for each cell, row by row. */
  readonly clues: Int32Array;
  /** Edges that no line may take. */
  readonly walls: readonly number[];
  /** False where a genre that fills the board lets cells stay empty. */
  readonly cover: boolean;
}

export function blankBoard(genre: Genre, { width, height }: Size): Board {
  const extra = genre.linesJoin === 'dots' ? 1 : 0;
  const lattice = latticeOf(width + extra, height + extra);
  const clues = new Int32Array(width * height).fill(BLANK);
  return { genre, width, height, lattice, clues, walls: [], cover: true };
}

export function allCells(board: Board): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < board.clues.length; cell++) cells.push(cell);
  return cells;
}

export function cluedCells(board: Board): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < board.clues.length; cell++)
    if (board.clues[cell] !== BLANK) cells.push(cell);
  return cells;
}

/** Names a cell as people count, from 1. */
export function describeCell(board: Board, cell: number): string {
  return `row ${Math.floor(cell / board.width) + 1}, column ${(cell % board.width) + 1}`;
}

/** Parts of a board that a message points at. */
export interface Places {
  readonly cells?: readonly number[];
  readonly vertices?: readonly number[];
  readonly edges?: readonly number[];
}

export function together(all: readonly Places[]): Required<Places> {
  return {
    cells: all.flatMap(({ cells = [] }) => cells),
    vertices: all.flatMap(({ vertices = [] }) => vertices),
    edges: all.flatMap(({ edges = [] }) => edges),
  };
}
