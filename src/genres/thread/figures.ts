import type { Board, Symmetry } from '../../core/genre.ts';
import { NONE } from '../../core/lattice.ts';
import type { Random } from '../../core/random.ts';
import { edgeOrbit } from '../../core/symmetry.ts';

/** Figures of walls, as a pen draws them along the cells' borders: a letter for each wall, for up, right, down or left. */
const FIGURES = [
  'rr',
  'rd',
  'rrr',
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

const MOST_MISSES = 80;

/** The wall that a pen draws from a corner of cells. Corner (r, c) is the top left of that cell. NONE on or beyond the border. */
function wallFrom(
  { lattice }: Board,
  row: number,
  column: number,
  down: number,
  across: number,
): number {
  const cell = lattice.vertexAt(row + Math.min(down, 0), column + Math.min(across, 0));
  const other = lattice.vertexAt(
    row + Math.min(down, 0) - Math.abs(across),
    column + Math.min(across, 0) - Math.abs(down),
  );
  return cell === NONE || other === NONE ? NONE : lattice.edgeBetween(cell, other);
}

/** A figure somewhere on the board, in any turn. Undefined if it does not fit there. */
function drawn(board: Board, figure: string, random: Random): number[] | undefined {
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

function leavesTwoWays({ lattice }: Board, walls: ReadonlySet<number>): boolean {
  return [...walls]
    .flatMap((wall) => [lattice.from[wall], lattice.to[wall]])
    .every((cell) => lattice.edgesAt(cell).filter((edge) => !walls.has(edge)).length >= 2);
}

/** Up to so many walls, as symmetric figures: bars, corners, brackets, stairs and spirals. */
export function chooseWalls(
  board: Board,
  symmetry: Symmetry,
  most: number,
  random: Random,
): number[] {
  let walls = new Set<number>();
  for (let misses = 0; misses < MOST_MISSES && walls.size < most - 1;) {
    const figure = drawn(board, random.pick(FIGURES), random) ?? [];
    const more = new Set([...walls, ...figure.flatMap((wall) => edgeOrbit(board, symmetry, wall))]);
    if (more.size > walls.size && more.size <= most && leavesTwoWays(board, more)) walls = more;
    else misses++;
  }
  return [...walls].toSorted((first, second) => first - second);
}
