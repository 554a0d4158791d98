import { EITHER_WAY } from './either-way.ts';
import { NEARLY_A_LOOP } from './loops.ts';
import { CORNER_ENTRIES } from './corner-entries.ts';
import { BESIDE_ONE } from './ones.ts';
import type { PatternGroup } from './pattern.ts';
import { ADJACENT_THREES, CLOSED_CORNERS, DIAGONAL_THREES, THREE_BESIDE_ZERO } from './starters.ts';
import { TRIOS } from './trios.ts';
import { TWO_BESIDE_THREE, TWO_IN_CORNER } from './twos.ts';

/** In the order in which the guide teaches them. */
export const PATTERN_GROUPS: readonly PatternGroup[] = [
  THREE_BESIDE_ZERO,
  CLOSED_CORNERS,
  ADJACENT_THREES,
  DIAGONAL_THREES,
  CORNER_ENTRIES,
  BESIDE_ONE,
  TWO_IN_CORNER,
  TWO_BESIDE_THREE,
  NEARLY_A_LOOP,
  EITHER_WAY,
  TRIOS,
];
