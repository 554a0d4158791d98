import { oncePer } from './caches.ts';
import { graphOf } from './graph.ts';
import { clockwiseCells, dotPointsOf, isSameLayout, type Layout } from './layout.ts';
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

  const neighbours = given.map((): number[] => []);
  for (const cell of cells)
    cell.forEach((dot, at) => {
      const next = cell[(at + 1) % cell.length];
      if (neighbours[dot].includes(next)) return;
      neighbours[dot].push(next);
      neighbours[next].push(dot);
    });
  const box = boundsOf(given.filter((_, dot) => neighbours[dot].length > 0));
  const points = given.map(({ x, y }) => ({ x: (x - box.x) / unit, y: (y - box.y) / unit }));
  const size = { width: box.width / unit, height: box.height / unit };
  return new Mesh(size, graphOf(points, neighbours), cells, layout);
}

const MOST_KEPT = 32;
const recent: Mesh[] = [];

/** The mesh that an equal layout has lately been given, if any. Its layout is then known to be sound. */
export function recentMeshOf(layout: Layout): Mesh | undefined {
  return recent.findLast((mesh) => mesh.layout && isSameLayout(mesh.layout, layout));
}

/** The layout must be one that `faultInLayout` accepts. A dot that is in no cell has no edges. Equal layouts share a mesh. */
export const tiledMeshOf = oncePer((layout: Layout): Mesh => {
  const mesh = recentMeshOf(layout) ?? meshOf(layout);
  if (mesh.layout === layout && recent.push(mesh) > MOST_KEPT) recent.shift();
  return mesh;
});
