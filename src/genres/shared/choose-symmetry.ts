import type { Recipe, Symmetry } from '../../core/genre.ts';
import type { Random } from '../../core/random.ts';

/** In about the proportions in which setters use them. */
const TWOFOLD: readonly Symmetry[] = ['half-turn', 'half-turn', 'half-turn', 'mirror'];
const ALL: readonly Symmetry[] = [...TWOFOLD, 'quarter-turn', 'quarter-turn'];

/** The symmetry that a recipe asks for, or else any that fits its size. */
export function chooseSymmetry(
  { symmetry, width, height }: Recipe,
  mayBeFourfold: boolean,
  random: Random,
): Symmetry {
  return symmetry ?? random.pick(mayBeFourfold && width === height ? ALL : TWOFOLD);
}
