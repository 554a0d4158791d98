import type { Engine } from '../../engine/engine.ts';
import { nearestHint } from '../../engine/reasoning/hint.ts';
import { draft } from './draft.ts';
import { logic } from './logic.ts';
import { slitherlink } from './rules.ts';
import { search } from './search.ts';

export const engine: Engine = {
  genre: slitherlink,
  logic,
  search,
  draft,
  hint: (position) => nearestHint(position, logic),
};
