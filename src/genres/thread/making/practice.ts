import type { Practice } from '../../../engine/making/practice/need.ts';
import { candidates } from './candidates.ts';

export const practice: Practice = {
  // Looking ahead tries moves by these very rules.
  replaceable: { ways: 'medium', order: 'medium', 'no-loop': 'medium' },
  mostTries: { easy: 1000, medium: 400, hard: 400, expert: 400 },
  // Most boards need the easy and medium techniques as they are.
  candidates: (recipe, { level, aim }, random) =>
    candidates(recipe, random, level === 'hard' ? aim : undefined),
};
