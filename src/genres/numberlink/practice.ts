import type { Practice } from '../../engine/practice/need.ts';
import { LOOP } from '../shared/cell-reasons.ts';
import { candidates, hardenedCandidates } from './candidates.ts';
import { touchingCandidates } from './touching.ts';

export const practice: Practice = {
  replaceable: {
    // Joining the cell inside a bend to either arm would make a path touch itself.
    corner: 'easy',
    // A blocked bend is a diagonal of one cell.
    'blocked-bend': 'hard',
  },
  smallest: {},
  mostTries: { easy: 4000, medium: 400, hard: 400, expert: 400 },
  candidates(recipe, { name, level, aim }, random) {
    if (name === LOOP.technique) return touchingCandidates(recipe, random);
    return aim && level === recipe.level && level !== 'easy'
      ? hardenedCandidates(recipe, random, aim)
      : candidates(recipe, random);
  },
};
