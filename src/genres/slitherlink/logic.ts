import type { Level } from '../../core/genre.ts';
import type { Logic, Technique } from '../../engine/reasoning/logic.ts';
import { PATTERN_GROUPS } from './patterns/groups.ts';
import { BOTTLENECKS } from './techniques/bottleneck.ts';
import { COLOURING } from './techniques/colouring.ts';
import { CORNER_PAIRS } from './techniques/corner-pairs.ts';
import { BRANCH, CLUES, DOTS } from './techniques/counting.ts';
import { LINKING_THREES } from './techniques/linking-threes.ts';
import { closesEarly, EARLY_LOOPS } from './techniques/one-loop.ts';
import { patternTechnique } from './techniques/pattern-matcher.ts';

function patternsOf(level: Level): Technique {
  return patternTechnique(PATTERN_GROUPS.filter((group) => group.level === level));
}

const COUNTING = [CLUES, DOTS, EARLY_LOOPS];
const EASY = [...COUNTING, patternsOf('easy')];
const MEDIUM = [patternsOf('medium'), LINKING_THREES, CORNER_PAIRS];
const HARD = [patternsOf('hard'), COLOURING, BOTTLENECKS];

export const logic: Logic = {
  labels: () => undefined,
  terminals: () => [],
  branch: BRANCH,
  objection: closesEarly,
  routine: [CLUES, DOTS],
  levels: {
    easy: { techniques: EASY },
    medium: { techniques: MEDIUM },
    hard: { techniques: HARD, whatIfs: [{ using: COUNTING, longest: 8 }] },
    expert: {
      whatIfs: [
        { using: COUNTING, longest: 60 },
        { using: [...EASY, ...MEDIUM, ...HARD], longest: 60 },
      ],
    },
  },
};
