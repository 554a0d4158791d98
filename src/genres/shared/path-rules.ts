import { allCells, type Board } from '../../core/board.ts';
import type { Violation } from '../../core/genre.ts';
import { LINE, type Marks } from '../../core/marks.ts';
import { degreesOf, isLoop } from '../../core/paths.ts';
import { counted } from '../../core/words.ts';

export function shapeViolations({ graph, walls }: Board, marks: Marks): Violation[] {
  const isLine = (edge: number): boolean => marks[edge] === LINE;
  return [
    { rule: 'wall', message: 'A line goes through a wall.', edges: walls.filter(isLine) },
    {
      rule: 'hole',
      message: 'A line goes into a hole.',
      edges: graph.closedEdges.filter(isLine),
    },
  ];
}

/** The rules of every genre that draws open paths through cells. `isEnd` says where a path may stop. */
export function pathViolations(
  board: Board,
  marks: Marks,
  paths: readonly number[][],
  isEnd: (cell: number) => boolean,
): Violation[] {
  const { graph } = board;
  const degrees = degreesOf(graph, marks);
  const cellsWhere = (test: (cell: number) => boolean): number[] => allCells(board).filter(test);
  const empty = board.cover ? cellsWhere((cell) => degrees[cell] === 0) : [];
  const emptyCells = empty.filter((cell) => !graph.isLane(cell));
  const stopsOnBridges = cellsWhere((cell) => graph.isLane(cell) && degrees[cell] === 1);
  return [
    {
      rule: 'branch',
      message: 'A path branches, or runs on past its end.',
      cells: cellsWhere((cell) => degrees[cell] > (isEnd(cell) ? 1 : 2)),
    },
    {
      rule: 'loop',
      message: 'A path closes into a loop.',
      edges: paths.filter(isLoop).flatMap((path) => graph.edgesAlong(path)),
    },
    { rule: 'bridge', message: 'A path must go straight through a bridge.', cells: stopsOnBridges },
    {
      rule: 'loose-end',
      message: 'A path stops short.',
      cells: cellsWhere((cell) => degrees[cell] === 1 && !isEnd(cell) && !graph.isLane(cell)),
    },
    {
      rule: 'empty-cell',
      message: `${counted(emptyCells.length, 'cell is', 'cells are')} still empty.`,
      cells: emptyCells,
    },
    {
      rule: 'empty-lane',
      message: 'Every bridge needs one path over it and one under it.',
      cells: empty.filter((cell) => graph.isLane(cell)),
    },
  ];
}

export function lowestFree(clues: Int32Array): number {
  let free = 1;
  while (clues.includes(free)) free++;
  return free;
}
