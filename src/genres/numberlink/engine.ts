import type { Engine } from '../../engine/engine.ts';
import { candidate } from './candidate.ts';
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
  candidate,
  hint,
  meetsPremise: touchesNowhere,
};
