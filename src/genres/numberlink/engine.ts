import type { Engine } from '../../engine/engine.ts';
import { draft } from './draft.ts';
import { hint } from './hint.ts';
import { logic } from './logic.ts';
import { touchesNowhere } from './no-touching.ts';
import { numberlink } from './rules.ts';
import { search } from './search.ts';

export const engine: Engine = {
  genre: numberlink,
  logic,
  counting: { mayFollow: (first, second) => first === second },
  search,
  draft,
  hint,
  meetsPremise: touchesNowhere,
};
