import type { Lattice } from '../../../grid/graph.ts';

/** How many more cells have the top left's colour than the other. */
function colourSurplus(lattice: Lattice): number {
  return lattice.holes.reduce((sum, hole) => sum - lattice.shade(hole), lattice.vertexCount % 2);
}

/**
 * A path alternates between the colours of a chessboard. So paths that cover the board can exist
 * only if the colours of their ends make up for the board's own surplus of one colour.
 */
export function endsBalance(lattice: Lattice, ends: readonly number[]): boolean {
  const surplus = ends.reduce((sum, cell) => sum + lattice.shade(cell), 0);
  return surplus === 2 * colourSurplus(lattice);
}
