import type { Engine } from '../../engine/engine.ts';
import { nearestHint } from '../../engine/reasoning/hint.ts';
import { draft } from './draft.ts';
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
  hint: (position) => nearestHint(position, logic),
  meetsPremise: touchesNowhere,
};
