import type { Board } from '../../../core/board.ts';
import { emptyMarks, LINE, type Marks } from '../../../core/marks.ts';
import type { Random } from '../../../core/random.ts';
import { cellsOf } from '../cells.ts';

/** The chance of keeping a flip that shortens the loop. Lower makes it more crooked. */
const SHORTENING = 0.45;
const FLIPS_PER_CELL_AND_SIDE = 3;

/** Draws a loop as the outline of a region, by flipping cells in and out of it while it stays in one piece. */
export function randomLoop({ width, height, lattice }: Board, random: Random): Marks {
  // A margin of outside cells spares every test for the border.
  const stride = width + 2;
  const inside = new Uint8Array(stride * (height + 2));
  const padded = (cell: number): number =>
    (Math.floor(cell / width) + 1) * stride + (cell % width) + 1;
  const ring = [-stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1, -stride - 1];
  const cells = width * height;
  inside[padded(random.below(cells))] = 1;

  for (let flips = cells * FLIPS_PER_CELL_AND_SIDE * (width + height); flips > 0; flips--) {
    const at = padded(Math.floor(random.fraction() * cells));
    const insideSides = inside[at - stride] + inside[at + 1] + inside[at + stride] + inside[at - 1];
    if (insideSides === 0 || insideSides === 4) continue;
    let changes = 0;
    for (let index = 0; index < 8; index++)
      changes += inside[at + ring[index]] ^ inside[at + ring[(index + 1) & 7]];
    const shortens = insideSides === (inside[at] ? 1 : 3);
    if (changes === 2 && (!shortens || random.chance(SHORTENING))) inside[at] ^= 1;
  }

  const { beside, outside } = cellsOf(lattice);
  const isInside = (cell: number): number => (cell === outside ? 0 : inside[padded(cell)]);
  return emptyMarks(lattice).map(
    (_, edge) => (isInside(beside[edge * 2]) ^ isInside(beside[edge * 2 + 1])) * LINE,
  );
}
