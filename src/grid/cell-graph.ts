import { oncePer } from './caches.ts';
import { type Graph, graphOf } from './graph.ts';
import { innerCircle } from './inner-circles.ts';
import type { Mesh } from './mesh.ts';
import { squareGridOf } from './square.ts';

/** The graph whose vertices are a mesh's cells, joined where they share a side. */
export const cellGraphOf = oncePer((mesh: Mesh): Graph => {
  if (!mesh.layout) return squareGridOf(mesh.width, mesh.height);
  const cells = [...mesh.sideCounts.keys()];
  const neighbours = cells.map((cell) =>
    [...new Set(mesh.sidesOf(cell).map((side) => mesh.beyond(side, cell)))].filter(
      (other) => other !== mesh.outside,
    ),
  );
  return graphOf(
    cells.map((cell) => innerCircle(mesh, cell).centre),
    neighbours,
  );
});

/** The edges among the dots that part two neighbouring cells. Squares and hexagons have just one. */
export function sidesBetween(mesh: Mesh, cell: number, other: number): number[] {
  return mesh.sidesOf(cell).filter((side) => mesh.beyond(side, cell) === other);
}
