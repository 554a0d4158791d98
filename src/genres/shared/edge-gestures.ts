import { LINE, CROSS, UNKNOWN, type Marks } from '../../core/marks.ts';
import type { Gestures, Refusal, Scene, Trail } from '../../core/frontend.ts';

/** The first edge decides between making the tool's mark and erasing it. The other kind of mark is left alone. */
function draw({ board, marks, tool }: Scene, trail: Trail): Marks {
  const edges = board.lattice.edgesAlong(trail);
  const [before, after] = marks[edges[0]] === tool ? [tool, UNKNOWN] : [UNKNOWN, tool];
  const result = marks.slice();
  for (const edge of edges) if (marks[edge] === before) result[edge] = after;
  return result;
}

export function tapEdge({ marks, tool, tapCycles }: Scene, edge: number): Marks {
  if (tapCycles && tool === LINE) return marks.with(edge, (marks[edge] + 1) % (CROSS + 1));
  return marks.with(edge, marks[edge] === tool ? UNKNOWN : tool);
}

/** Any edge can be marked, anywhere. */
export const EDGE_GESTURES: Gestures = {
  begin: (_, vertex) => [vertex],
  extend: (_, trail, vertex) => [...trail, vertex],
  draw,
  tap: tapEdge,
};

/** What no further line could mend, and what the gestures for paths therefore never allow. */
const LASTING = new Set(['branch', 'loop', 'mixed-pair', 'out-of-order']);

function refusalOf({ board, marks }: Scene, edge: number, after: Marks): Refusal | undefined {
  if (board.walls.includes(edge)) return { refused: 'A wall is in the way.', edges: [edge] };
  if (after[edge] !== LINE) return undefined;
  const before = board.genre.check(board, marks).map(({ rule }) => rule);
  const broken = board.genre
    .check(board, after)
    .find(({ rule }) => LASTING.has(rule) && !before.includes(rule));
  return broken && { refused: `That would break a rule. ${broken.message}`, edges: [edge] };
}

/** Pencil segments and crosses, for a genre whose usual gestures draw only from a number. */
export const NOTES: Gestures = {
  ...EDGE_GESTURES,
  extend(scene, trail, vertex) {
    const longer = [...trail, vertex];
    const edge = scene.board.lattice.edgeBetween(trail[trail.length - 1], vertex);
    return refusalOf(scene, edge, draw(scene, longer)) ?? longer;
  },
  tap(scene, edge) {
    const after = tapEdge({ ...scene, tapCycles: false }, edge);
    return refusalOf(scene, edge, after) ?? after;
  },
};
