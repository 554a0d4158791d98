import type { FlatGrid } from '../../../grid/square.ts';

/** How many more cells have the top left's colour than the other. */
function colourSurplus(graph: FlatGrid): number {
  return graph.holes.reduce((sum, hole) => sum - graph.shade(hole), graph.vertexCount % 2);
}

/**
 * A path alternates between the colours of a chessboard. So paths that cover the board can exist
 * only if the colours of their ends make up for the board's own surplus of one colour.
 */
export function endsBalance(graph: FlatGrid, ends: readonly number[]): boolean {
  const surplus = ends.reduce((sum, cell) => sum + graph.shade(cell), 0);
  return surplus === 2 * colourSurplus(graph);
}
