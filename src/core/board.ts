import type { Board, Genre, Places, Size } from './genre.ts';
import { latticeOf } from './lattice.ts';

// A board names its genre and a genre judges boards, so their types are declared together.
export type { Board, Places, Size };

export const BLANK = -1;

/** The longest side of any board that is read. */
export const LONGEST_SIDE = 100;

export function blankBoard(genre: Genre, { width, height }: Size): Board {
  const extra = genre.linesJoin === 'dots' ? 1 : 0;
  const lattice = latticeOf(width + extra, height + extra);
  const clues = new Int32Array(width * height).fill(BLANK);
  return { genre, width, height, lattice, clues, walls: [], cover: true };
}

/** A board holds functions, so it crosses between threads as this. */
export type BoardData = Omit<Board, 'genre' | 'lattice'> & { readonly genre: string };

export function toBoardData({ genre, width, height, clues, walls, cover }: Board): BoardData {
  return { genre: genre.name, width, height, clues, walls, cover };
}

export function fromBoardData(data: BoardData, genre: Genre): Board {
  return { ...blankBoard(genre, data), ...data, genre };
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

export function together(all: readonly Places[]): Required<Places> {
  return {
    cells: all.flatMap(({ cells = [] }) => cells),
    vertices: all.flatMap(({ vertices = [] }) => vertices),
    edges: all.flatMap(({ edges = [] }) => edges),
  };
}
