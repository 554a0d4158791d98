import { BLANK, cluedCells } from './board.ts';
import type { Board, Size, Symmetry } from './genre.ts';

/** The eight ways to turn and mirror a rectangle. Bit 0 mirrors rows, bit 1 columns, and bit 2 then swaps the two. */
export const TURNS = [0, 1, 2, 3, 4, 5, 6, 7];

export function swapsSides(turn: number): boolean {
  return turn >= 4;
}

/** Where a turn takes one of so many places, counted row by row. */
export function turned(turn: number, columns: number, rows: number, place: number): number {
  const row = turn & 1 ? rows - 1 - Math.floor(place / columns) : Math.floor(place / columns);
  const column = turn & 2 ? columns - 1 - (place % columns) : place % columns;
  return swapsSides(turn) ? column * rows + row : row * columns + column;
}

/** The two vertices of an edge after a turn, the lower first. */
export function turnedEnds({ lattice }: Board, turn: number, edge: number): [number, number] {
  const [first, second] = [lattice.from[edge], lattice.to[edge]].map((vertex) =>
    turned(turn, lattice.columns, lattice.rows, vertex),
  );
  return first < second ? [first, second] : [second, first];
}

export function turnedEdge(board: Board, turn: number, edge: number): number {
  return board.lattice.rectangle.edgeBetween(...turnedEnds(board, turn, edge));
}

/** The turns that leave a pattern of each symmetry as it is. */
export const SYMMETRY_TURNS: Readonly<Record<Symmetry, readonly number[]>> = {
  'half-turn': [0, 3],
  'quarter-turn': [0, 3, 5, 6],
  mirror: [0, 2],
  none: [0],
};

export function fitsSize(symmetry: Symmetry, { width, height }: Size): boolean {
  return width === height || !SYMMETRY_TURNS[symmetry].some(swapsSides);
}

/** Whether a turn leaves a board's size, holes and walls as they are. */
export function keepsShape(board: Board, turn: number): boolean {
  const { width, height, lattice, walls } = board;
  return (
    (width === height || !swapsSides(turn)) &&
    lattice.holes.every((hole) => lattice.isHole(turned(turn, width, height, hole))) &&
    walls.every((wall) => walls.includes(turnedEdge(board, turn, wall)))
  );
}

export function fitsShape(symmetry: Symmetry, board: Board): boolean {
  return SYMMETRY_TURNS[symmetry].every((turn) => keepsShape(board, turn));
}

/** A cell and its images, each once. */
export function cellOrbit({ width, height }: Size, symmetry: Symmetry, cell: number): number[] {
  return [...new Set(SYMMETRY_TURNS[symmetry].map((turn) => turned(turn, width, height, cell)))];
}

/** Some cells in symmetric groups, each group once. The cells must include their own images. */
export function cellOrbits(size: Size, symmetry: Symmetry, cells: readonly number[]): number[][] {
  return cells
    .map((cell) => cellOrbit(size, symmetry, cell))
    .filter((orbit) => orbit[0] === Math.min(...orbit));
}

/** The fullest symmetry that a board's places have. */
export function symmetryOf(board: Board): Symmetry {
  const holds = (symmetry: Symmetry): boolean =>
    fitsSize(symmetry, board) &&
    cluedCells(board).every((cell) =>
      cellOrbit(board, symmetry, cell).every((image) => board.clues[image] !== BLANK),
    );
  return (['quarter-turn', 'half-turn', 'mirror'] as const).find(holds) ?? 'none';
}
