import { allCells, cellCount, describeCell, isFlat, walledGraph } from '../../core/board.ts';
import type { Board } from '../../core/genre.ts';
import { counted } from '../../core/words.ts';

/** No generated pair lies side by side. */
export const SHORTEST_PATH = 3;

/** Cells that are connected, and what limits the paths that can fill them. */
interface Piece {
  readonly cells: readonly number[];
  /** As on a chessboard: 1 for each cell of one colour, and -1 for each of the other. A path makes up for 1 at most. Only a flat board has any. */
  readonly surplus: number;
  /** A path must end in each of these. */
  readonly deadEnds: readonly number[];
}

function piecesOf(board: Board): Piece[] {
  const graph = walledGraph(board);
  const unseen = new Set(allCells(board));
  const pieces: Piece[] = [];
  for (const first of unseen) {
    const cells = [first];
    unseen.delete(first);
    for (const cell of cells)
      for (const edge of graph.edgesAt(cell)) {
        const next = graph.otherEnd(edge, cell);
        if (unseen.delete(next)) cells.push(next);
      }
    const surplus = isFlat(board)
      ? cells.reduce((sum, cell) => sum + board.graph.shade(cell), 0)
      : 0;
    pieces.push({ cells, surplus, deadEnds: cells.filter((cell) => graph.degrees[cell] === 1) });
  }
  return pieces;
}

function pathsNeeded({ surplus, deadEnds }: Piece): number {
  return Math.max(1, Math.abs(surplus), Math.ceil(deadEnds.length / 2));
}

function describeNeed({ surplus, deadEnds }: Piece): string {
  if (deadEnds.length > 2 * Math.max(1, Math.abs(surplus)))
    return `it has ${deadEnds.length} dead ends, and a line must end in each`;
  return (
    `if you colour it like a chessboard, it has ${Math.abs(surplus)} more cells of one colour ` +
    'than of the other, and a line must alternate between the colours'
  );
}

/** Why no one line can fill a board, if that is plain. */
export function faultForOneLine(board: Board): string | undefined {
  const [piece, ...others] = piecesOf(board);
  if (!piece) return 'it has no cells';
  if (others.length > 0) return `it is in ${others.length + 1} pieces, and there is only one line`;
  if (pathsNeeded(piece) > 1) return describeNeed(piece);
  if (!isFlat(board)) return undefined;
  // A line alternates between a chessboard's colours, which fixes the colours of its two ends.
  const shades = piece.deadEnds.map((cell) => board.graph.shade(cell));
  const fits =
    piece.surplus === 0
      ? shades.length < 2 || shades[0] !== shades[1]
      : !shades.includes(-piece.surplus);
  if (fits) return undefined;
  const deadEnds = shades.length === 1 ? 'dead end' : 'two dead ends';
  return `the line must end in the ${deadEnds}, and no line that does so can fill every cell`;
}

export function faultForPairs(board: Board, pairs?: number): string | undefined {
  const pieces = piecesOf(board);
  const small = pieces.find(({ cells }) => cells.length < SHORTEST_PATH);
  if (small)
    return `the piece at ${describeCell(board, small.cells[0])} has only ${counted(small.cells.length, 'cell')}, and a path needs ${SHORTEST_PATH}`;
  const crowded = pieces.find((piece) => pathsNeeded(piece) * SHORTEST_PATH > piece.cells.length);
  if (crowded) return `${describeNeed(crowded)}, so it needs more paths than it has room for`;
  const fewest = pieces.reduce((sum, piece) => sum + pathsNeeded(piece), 0);
  const most = Math.floor(cellCount(board) / SHORTEST_PATH);
  if (pairs === undefined || (pairs >= fewest && pairs <= most)) return undefined;
  return `it takes from ${fewest} to ${most} pairs, not ${pairs}`;
}
