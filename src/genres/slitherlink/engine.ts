import { cluedCells } from '../../core/board.ts';
import type { Engine } from '../../engine/engine.ts';
import { nearestHint } from '../../engine/reasoning/hint.ts';
import { sidesOf } from './cells.ts';
import { candidate } from './candidate.ts';
import { logic } from './logic.ts';
import { slitherlink } from './rules.ts';
import { search } from './search.ts';

export const engine: Engine = {
  genre: slitherlink,
  logic,
  counting: {
    quotas: (board) =>
      cluedCells(board).map((cell) => ({
        edges: sidesOf(board.lattice, cell),
        lines: board.clues[cell],
      })),
  },
  search,
  candidate,
  hint: (position) => nearestHint(position, logic),
};
