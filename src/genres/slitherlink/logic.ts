import type { Logic } from '../../engine/reasoning/logic.ts';
import { COLOURING } from './techniques/colouring.ts';
import { CORNER_PAIRS } from './techniques/corner-pairs.ts';
import { BRANCH, CLUES, DOTS } from './techniques/counting.ts';
import { BOTTLENECKS, closesEarly, EARLY_LOOPS } from './techniques/one-loop.ts';
import {
  ADJACENT_THREES,
  CLOSED_CORNERS,
  CORNER_ENTRIES,
  DIAGONAL_THREES,
  THREE_BESIDE_ZERO,
} from './techniques/patterns.ts';

const COUNTING = [CLUES, DOTS, EARLY_LOOPS];

export const logic: Logic = {
  labels: () => undefined,
  terminals: () => [],
  branch: BRANCH,
  objection: closesEarly,
  routine: [CLUES, DOTS],
  levels: {
    easy: {
      techniques: [
        ...COUNTING,
        THREE_BESIDE_ZERO,
        CLOSED_CORNERS,
        ADJACENT_THREES,
        DIAGONAL_THREES,
      ],
    },
    medium: {
      techniques: [CORNER_ENTRIES, CORNER_PAIRS],
      whatIfs: [{ using: COUNTING, longest: 3 }],
    },
    hard: { techniques: [COLOURING, BOTTLENECKS], whatIfs: [{ using: COUNTING, longest: 8 }] },
    expert: {
      whatIfs: [
        { using: COUNTING, longest: 60 },
        { using: [...COUNTING, CORNER_PAIRS, COLOURING], longest: 60 },
      ],
    },
  },
};
