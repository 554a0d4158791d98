import { isSquare, type SquareBoard } from '../../../core/board.ts';
import type { Board, Symmetry } from '../../../core/genre.ts';
import { marksWithLines } from '../../../core/marks.ts';
import { degreesOf } from '../../../core/paths.ts';
import type { Random } from '../../../core/random.ts';
import { keepsShape, SYMMETRY_TURNS, turnedEdge } from '../../../core/symmetry.ts';
import { sidesBetween } from '../../../grid/cell-graph.ts';
import { NONE } from '../../../grid/graph.ts';

/** Figures of walls, as a pen draws them along the cells' borders: a letter for each wall, for up, right, down or left. */
const FIGURES = [
  'rr',
  'rd',
  'rrd',
  'rdl',
  'rdr',
  'rrrr',
  'rrdd',
  'rrrd',
  'rddl',
  'rddr',
  'rdrd',
  'rrdl',
  'rdddl',
  'rdrdr',
  'rrdll',
  'rrrdd',
  'rddll',
  'rrddll',
  'rddllu',
  'rrrddd',
  'rrddlu',
  'rrddllu',
];

/** For a board with so few walls that no figure fits with its images. */
const SINGLE = 'r';
const BOTH_MIRRORS = [0, 1, 2, 3];
const MOST_MISSES = 80;

/** The wall that a pen draws from a corner of cells. Corner (r, c) is the top left of that cell. NONE on or beyond the border. */
function wallFrom(
  { graph }: SquareBoard,
  row: number,
  column: number,
  down: number,
  across: number,
): number {
  const cell = graph.vertexAt(row + Math.min(down, 0), column + Math.min(across, 0));
  const other = graph.vertexAt(
    row + Math.min(down, 0) - Math.abs(across),
    column + Math.min(across, 0) - Math.abs(down),
  );
  return cell === NONE || other === NONE ? NONE : graph.edgeBetween(cell, other);
}

/** A figure somewhere on the board, in any turn. Undefined if it does not fit there. */
function drawn(board: SquareBoard, figure: string, random: Random): number[] | undefined {
  let [row, column] = [random.between(0, board.height), random.between(0, board.width)];
  const [turn, handedness] = [random.below(4), random.pick([1, 3])];
  const walls = figure.split('').map((letter) => {
    const direction = (turn + handedness * 'urdl'.indexOf(letter)) & 3;
    const [down, across] = [[-1, 0, 1, 0][direction], [0, 1, 0, -1][direction]];
    const wall = wallFrom(board, row, column, down, across);
    [row, column] = [row + down, column + across];
    return wall;
  });
  return walls.includes(NONE) ? undefined : walls;
}

/** On a tiling, a figure is a short walk along the cells' sides. */
function walked({ mesh, graph }: Board, length: number, random: Random): number[] | undefined {
  const { dots, beside, outside } = mesh;
  const sides: number[] = [];
  for (let dot = random.below(dots.vertexCount); sides.length < length;) {
    const ways = dots
      .edgesAt(dot)
      .filter(
        (side) =>
          !sides.includes(side) && beside[side * 2] !== outside && beside[side * 2 + 1] !== outside,
      );
    if (ways.length === 0) return undefined;
    sides.push(random.pick(ways));
    dot = dots.otherEnd(sides[sides.length - 1], dot);
  }
  return sides.map((side) => graph.edgeBetween(beside[side * 2], beside[side * 2 + 1]));
}

function leavesTwoWays({ graph }: Board, walls: ReadonlySet<number>): boolean {
  return [...walls]
    .flatMap((wall) => [graph.from[wall], graph.to[wall]])
    .every((cell) => graph.edgesAt(cell).filter((edge) => !walls.has(edge)).length >= 2);
}

/** Whether three walls meet anywhere, which would make two figures read as one shapeless one. */
function hasJunction({ mesh, graph }: Board, walls: ReadonlySet<number>): boolean {
  const sides = [...walls].flatMap((wall) => sidesBetween(mesh, graph.from[wall], graph.to[wall]));
  return degreesOf(mesh.dots, marksWithLines(mesh.dots, sides)).some((count) => count > 2);
}

/** Where there are enough walls, they often have a fourfold symmetry that includes the one that was asked for. */
function turnsFor(
  board: Board,
  symmetry: Symmetry,
  most: number,
  random: Random,
): readonly number[] {
  if (symmetry === 'none' || symmetry === 'quarter-turn' || most <= 8 || random.chance(0.5))
    return SYMMETRY_TURNS[symmetry];
  if (!isSquare(board))
    return BOTH_MIRRORS.every((turn) => keepsShape(board, turn))
      ? BOTH_MIRRORS
      : SYMMETRY_TURNS[symmetry];
  const isPinwheel = symmetry === 'half-turn' && board.width === board.height && random.chance(0.6);
  return isPinwheel ? SYMMETRY_TURNS['quarter-turn'] : BOTH_MIRRORS;
}

/** Up to so many walls, as symmetric figures: bars, corners, brackets, stairs and spirals. A setter repeats one, where there is room. */
export function chooseWalls(
  board: Board,
  symmetry: Symmetry,
  most: number,
  random: Random,
): number[] {
  const turns = turnsFor(board, symmetry, most, random);
  let walls = new Set<number>();
  let last: string | undefined;
  for (let misses = 0; misses < (walls.size > 0 ? 1 : 2) * MOST_MISSES && walls.size < most - 1;) {
    const figure =
      misses >= MOST_MISSES
        ? SINGLE
        : last && misses < MOST_MISSES / 2
          ? last
          : random.pick(FIGURES);
    const first = isSquare(board)
      ? drawn(board, figure, random)
      : walked(board, figure.length, random);
    const images = (first ?? []).flatMap((wall) =>
      turns.map((turn) => turnedEdge(board, turn, wall)),
    );
    const more = new Set([...walls, ...images]);
    if (
      more.size > walls.size &&
      more.size <= most &&
      leavesTwoWays(board, more) &&
      !hasJunction(board, more)
    )
      [walls, last] = [more, figure];
    else misses++;
  }
  return [...walls].toSorted((first, second) => first - second);
}
