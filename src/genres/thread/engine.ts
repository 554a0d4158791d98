import type { Engine } from '../../engine/engine.ts';
import { draft } from './draft.ts';
import { hint } from './hint.ts';
import { logic } from './logic.ts';
import { thread } from './rules.ts';
import { search } from './search.ts';

export const engine: Engine = {
  genre: thread,
  logic,
  counting: { mayFollow: (first, second) => Math.abs(first - second) === 1 },
  search,
  draft,
  hint,
};
