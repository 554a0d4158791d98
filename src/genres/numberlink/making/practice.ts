import type { Practice } from '../../../engine/making/practice/need.ts';
import { LOOP } from '../../shared/techniques/cell-reasons.ts';
import { candidates, hardenedCandidates } from './candidates.ts';
import { touchingCandidates } from './touching.ts';

/** How long paths are reworked towards needing a technique: at its own level, and above that. */
const WORK_FOR_AIM = 20_000_000;
const WORK_FOR_AIM_ABOVE = 3_000_000;

export const practice: Practice = {
  replaceable: {
    // Joining the cell inside a bend to either arm would make a path touch itself.
    corner: 'easy',
    'sharp-turn': 'easy',

    // Higher techniques try moves by these very rules.
    ways: 'hard',
    bridge: 'hard',
    warp: 'hard',
    'different-pairs': 'medium',
    'no-loop': 'medium',
    // A blocked bend is a diagonal of one cell.
    'blocked-bend': 'hard',
  },
  mostTries: { easy: 4000, medium: 1000, hard: 1000, expert: 1000 },
  candidates(recipe, { name, level, aim }, random) {
    if (name === LOOP.technique) return touchingCandidates(recipe, random);
    // Easy boards are so quick to make that it is enough to choose among them.
    if (recipe.level === 'easy') return candidates(recipe, random);
    const work = level === recipe.level ? WORK_FOR_AIM : WORK_FOR_AIM_ABOVE;
    return hardenedCandidates(recipe, random, aim, aim && work);
  },
};
