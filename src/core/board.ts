import type { Board, Genre, Places, Size } from './genre.ts';
import { latticeOf, type BoardShape, type Lattice } from '../grid/graph.ts';

// A board names its genre and a genre judges boards, so their types are declared together.
export type { Board, Places, Size };

export const BLANK = -1;

/** The longest side of any board that is read. */
export const LONGEST_SIDE = 100;

export function blankBoard(
  genre: Genre,
  { width, height }: Size,
  { holes, walls = [] }: Partial<BoardShape> = {},
): Board {
  const extra = genre.linesJoin === 'dots' ? 1 : 0;
  const lattice = latticeOf(width + extra, height + extra, { holes });
  const clues = new Int32Array(width * height).fill(BLANK);
  return { genre, width, height, lattice, clues, walls, cover: true };
}

/** The same board with other holes, which must have no clues. */
export function withHoles(board: Board, holes: readonly number[]): Board {
  return { ...board, lattice: blankBoard(board.genre, board, { holes }).lattice };
}

export function isShaped({ lattice, walls }: Board): boolean {
  return lattice.holes.length + walls.length > 0;
}

/** Whether a line may go on an edge, which it may not at a wall or a hole. */
export function isPassable({ lattice, walls }: Board, edge: number): boolean {
  return lattice.isOpen(edge) && !walls.includes(edge);
}

const walledLattices = new WeakMap<Board, Lattice>();

/** The board's lattice with its walls closed too. Two cells are neighbours in it only if a line could join them. */
export function walledLattice(board: Board): Lattice {
  const { lattice, walls } = board;
  if (walls.length === 0) return lattice;
  let walled = walledLattices.get(board);
  if (!walled)
    walledLattices.set(
      board,
      (walled = latticeOf(lattice.columns, lattice.rows, { holes: lattice.holes, walls })),
    );
  return walled;
}

export function cellCount({ clues, lattice }: Board): number {
  return clues.length - lattice.holes.length;
}

/** A board holds functions, so it crosses between threads as this. */
export type BoardData = Omit<Board, 'genre' | 'lattice'> & BoardShape & { readonly genre: string };

export function toBoardData({
  genre,
  width,
  height,
  lattice,
  clues,
  walls,
  cover,
}: Board): BoardData {
  return { genre: genre.name, width, height, clues, holes: lattice.holes, walls, cover };
}

export function fromBoardData(data: BoardData, genre: Genre): Board {
  return { ...blankBoard(genre, data, data), clues: data.clues, cover: data.cover };
}

/** Holes are not cells. */
export function allCells(board: Board): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < board.clues.length; cell++)
    if (!board.lattice.isHole(cell)) cells.push(cell);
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
