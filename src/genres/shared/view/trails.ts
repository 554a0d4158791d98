import type { Graph } from '../../../grid/graph.ts';
import { LINE, linesAt, UNKNOWN, type Marks } from '../../../core/marks.ts';
import { pathFrom } from '../../../core/paths.ts';
import type { Trail } from '../../../core/presentation.ts';

export function erasePath(graph: Graph, marks: Marks, path: Trail): void {
  for (const edge of graph.edgesAlong(path)) marks[edge] = UNKNOWN;
}

/**
 * Draws a trail over whatever lay in its cells. A piece that it meets end on, such as a pencil
 * segment, becomes part of it if `mayTakeUp` agrees; the piece starts at the trail's tip.
 */
export function layTrail(
  graph: Graph,
  marks: Marks,
  trail: Trail,
  mayTakeUp: (piece: Trail) => boolean,
): void {
  const tip = trail[trail.length - 1];
  for (const cell of trail) {
    const lines = linesAt(graph, marks, cell);
    if (cell === tip && lines.length === 1 && mayTakeUp(pathFrom(graph, marks, tip))) continue;
    for (const edge of lines) marks[edge] = UNKNOWN;
  }
  for (const edge of graph.edgesAlong(trail)) marks[edge] = LINE;
}
