import { UNKNOWN } from '../../core/marks.ts';
import type { Gestures } from '../../core/player.ts';

export const gestures: Gestures = {
  begin: (_, dot) => [dot],
  extend: (_, trail, dot) => [...trail, dot],

  /** The first edge decides between making the tool's mark and erasing it. The other kind of mark is left alone. */
  draw({ board, marks, tool }, trail) {
    const edges = board.lattice.edgesAlong(trail);
    const [before, after] = marks[edges[0]] === tool ? [tool, UNKNOWN] : [UNKNOWN, tool];
    const result = marks.slice();
    for (const edge of edges) if (marks[edge] === before) result[edge] = after;
    return result;
  },

  tap: ({ marks, tool }, edge) => marks.with(edge, marks[edge] === tool ? UNKNOWN : tool),
};
