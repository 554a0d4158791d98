import { oncePer, recentValues } from './caches.ts';
import { graphOf } from './graph.ts';
import { clockwiseCells, dotPointsOf, type Layout } from './layout.ts';
import { Mesh } from './mesh.ts';
import { areaOf, boundsOf, distanceBetween, type Point } from './polygons.ts';

/** The length that counts as 1, so that lines, numbers and distances suit any tiling as they suit squares. */
function unitOf(points: readonly Point[], cells: readonly (readonly number[])[]): number {
  let [area, length, sides] = [0, 0, 0];
  for (const cell of cells) {
    const polygon = cell.map((dot) => points[dot]);
    area += areaOf(polygon);
    sides += polygon.length;
    polygon.forEach(
      (corner, at) => (length += distanceBetween(corner, polygon[(at + 1) % polygon.length])),
    );
  }
  return Math.sqrt((length / sides) * Math.sqrt(area / cells.length));
}

function meshOf(layout: Layout): Mesh {
  const given = dotPointsOf(layout);
  const cells = clockwiseCells(layout);
  const unit = unitOf(given, cells);
  const box = boundsOf(cells.flat().map((dot) => given[dot]));
  const points = given.map(({ x, y }) => ({ x: (x - box.x) / unit, y: (y - box.y) / unit }));
  const neighbours = points.map((): number[] => []);
  for (const cell of cells)
    cell.forEach((dot, at) => {
      const next = cell[(at + 1) % cell.length];
      if (neighbours[dot].includes(next)) return;
      neighbours[dot].push(next);
      neighbours[next].push(dot);
    });
  const size = { width: box.width / unit, height: box.height / unit };
  return new Mesh(size, graphOf(points, neighbours), cells, layout);
}

const meshes = recentValues<Mesh>();

/** The layout must be one that `faultInLayout` accepts. A dot that is in no cell has no edges. Equal layouts share a mesh. */
export const tiledMeshOf = oncePer((layout: Layout): Mesh =>
  meshes(JSON.stringify([layout.tiling, layout.outline, layout.dots, layout.cells]), () =>
    meshOf(layout),
  ),
);
