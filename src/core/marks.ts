import type { Graph } from '../grid/graph.ts';
import type { Mesh } from '../grid/mesh.ts';

export const UNKNOWN = 0;
export const LINE = 1;
export const CROSS = 2;

/** One of UNKNOWN, LINE and CROSS for each edge of a graph. */
export type Marks = Uint8Array;

/** A cross for a line, and a line for a cross. */
export function opposite(mark: number): number {
  return LINE + CROSS - mark;
}

export function emptyMarks(graph: Graph): Marks {
  return new Uint8Array(graph.edgeCount);
}

export function marksWithLines(graph: Graph, lines: Iterable<number>): Marks {
  const marks = emptyMarks(graph);
  for (const edge of lines) marks[edge] = LINE;
  return marks;
}

export function edgesMarked(marks: Marks, mark: number): number[] {
  const edges: number[] = [];
  for (let edge = 0; edge < marks.length; edge++) if (marks[edge] === mark) edges.push(edge);
  return edges;
}

/** The places at which two lists of one length differ. */
export function differences(before: ArrayLike<number>, after: ArrayLike<number>): number[] {
  const places: number[] = [];
  if (before === after) return places;
  for (let place = 0; place < after.length; place++)
    if (before[place] !== after[place]) places.push(place);
  return places;
}

export function linesAt(graph: Graph, marks: Marks, vertex: number): number[] {
  return graph.edgesAt(vertex).filter((edge) => marks[edge] === LINE);
}

/** A line that the solution lacks, or a cross where it has a line. */
export function isMistake(mark: number, inSolution: number): boolean {
  return mark !== UNKNOWN && (mark === LINE) !== (inSolution === LINE);
}

export function mistakes(marks: Marks, solution: Marks): number[] {
  return [...marks.keys()].filter((edge) => isMistake(marks[edge], solution[edge]));
}

export function withoutMistakes(marks: Marks, solution: Marks): Marks {
  const correct = marks.slice();
  for (const edge of mistakes(marks, solution)) correct[edge] = UNKNOWN;
  return correct;
}

/** How many of a cell's sides have a mark, where lines join dots. */
export function marksAround(
  { sides, stride, sideCounts }: Mesh,
  marks: Marks,
  cell: number,
  mark: number,
): number {
  let count = 0;
  for (let at = cell * stride, end = at + sideCounts[cell]; at < end; at++)
    if (marks[sides[at]] === mark) count++;
  return count;
}
