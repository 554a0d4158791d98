import type { Lattice } from '../../core/lattice.ts';

/**
 * A path alternates between the colours of a chessboard. So paths that cover the board can exist
 * only if the colours of their ends make up for the board's own surplus of one colour.
 */
export function endsBalance(lattice: Lattice, ends: readonly number[]): boolean {
  const surplus = ends.reduce((sum, cell) => sum + lattice.shade(cell), 0);
  return surplus === 2 * (lattice.vertexCount % 2);
}
