import type { Engine } from '../../engine/engine.ts';
import { candidate } from './candidate.ts';
import { hint } from './hint.ts';
import { logic } from './logic.ts';
import { thread } from './rules.ts';
import { search } from './search.ts';

export const engine: Engine = {
  genre: thread,
  logic,
  counting: { mayFollow: (first, second) => Math.abs(first - second) === 1 },
  search,
  candidate,
  hint,
};
