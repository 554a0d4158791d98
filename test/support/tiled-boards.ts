import { allCells, isSolved, tiledBoard, type Board } from '../../src/core/board.ts';
import { emptyMarks, LINE, type Marks } from '../../src/core/marks.ts';
import type { Random } from '../../src/core/random.ts';
import { linesAround, slitherlink } from '../../src/genres/slitherlink/rules.ts';
import { faultInLayout } from '../../src/grid/layout-faults.ts';
import { layoutOf, type Layout } from '../../src/grid/layout.ts';
import { tiledMeshOf } from '../../src/grid/tiled-mesh.ts';
import { layoutOfTiling } from '../../src/grid/tilings/boards.ts';
import type { TilingName } from '../../src/grid/tilings/names.ts';

/** Some cells of a tiling that lie together, with a ragged border. */
export function randomPiece(tiling: TilingName, count: number, random: Random): Layout {
  const mesh = tiledMeshOf(layoutOfTiling(tiling, { width: 7, height: 7 }));
  for (;;) {
    const cells = new Set([random.below(mesh.count)]);
    while (cells.size < count) {
      const cell = random.pick([...cells]);
      const next = mesh.beyond(random.pick(mesh.sidesOf(cell)), cell);
      if (next !== mesh.outside) cells.add(next);
    }
    const layout = layoutOf([...cells].map((cell) => mesh.polygonOf(cell)));
    if (!faultInLayout(layout)) return layout;
  }
}

/** Joins some neighbours into one cell each, which gives cells that are not convex, and that share several sides. */
export function withJoinedCells(layout: Layout, joins: number, random: Random): Layout {
  if (joins === 0) return layout;
  const mesh = tiledMeshOf(layout);
  const cell = random.below(mesh.count);
  const side = random.below(mesh.sideCounts[cell]);
  const edge = mesh.sidesOf(cell)[side];
  const other = mesh.beyond(edge, cell);
  const after = (each: number) => {
    const [corners, at] = [mesh.cornersOf(each), mesh.sidesOf(each).indexOf(edge)];
    return [...corners.slice(at), ...corners.slice(0, at)].slice(0, -1);
  };
  const rest = layout.cells.filter((_, each) => each !== cell && each !== other);
  const joined =
    other === mesh.outside
      ? layout
      : { ...layout, cells: [...rest, [...after(cell), ...after(other)]] };
  return withJoinedCells(faultInLayout(joined) ? layout : joined, joins - 1, random);
}

/** Every loop, by trying each set of cells as its inside and asking the rule checker. */
export function allLoops(layout: Layout): Marks[] {
  const board = tiledBoard(slitherlink, layout);
  const { mesh, graph } = board;
  const marks = emptyMarks(graph);
  const loops: Marks[] = [];
  // In a Gray code, each set differs from the one before by one cell.
  for (let set = 1; set < 2 ** mesh.count; set++) {
    for (const edge of mesh.sidesOf(Math.log2(set & -set))) marks[edge] ^= LINE;
    if (isSolved(board, marks)) loops.push(marks.slice());
  }
  return loops;
}

/** Some of a loop's numbers, of which one may be wrong. */
export function randomClues(layout: Layout, loop: Marks, random: Random): Board {
  const board = tiledBoard(slitherlink, layout);
  const density = 0.3 + 0.7 * random.fraction();
  for (const cell of allCells(board))
    if (random.chance(density)) board.clues[cell] = linesAround(board, loop, cell);
  const cell = random.below(board.clues.length);
  if (random.chance(0.3)) board.clues[cell] = random.between(0, board.mesh.sideCounts[cell]);
  return board;
}
