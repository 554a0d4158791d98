import type { Board, Places } from './board.ts';
import { CROSS, LINE, type Marks } from './marks.ts';

/** What a step rests on. With the rules, this alone forces the step's conclusion. */
export interface Evidence {
  /** Cells whose numbers matter. */
  readonly clues: readonly number[];
  /** Edges whose present marks, or walls, matter. */
  readonly edges: readonly number[];
  /** Whether it relies on being told that no path touches itself. */
  readonly premise: boolean;
}

/** One deduction. A step with no lines and no crosses is a contradiction. */
export interface Step {
  readonly technique: string;
  readonly text: string;
  readonly lines: readonly number[];
  readonly crosses: readonly number[];
  readonly evidence: Evidence;
  /** The vertices that the text speaks of. */
  readonly spots: readonly number[];
  /** The cells that the text calls shaded. */
  readonly area: readonly number[];
  /** The crosses and gaps that make up a barrier, which the text speaks of as one thing. */
  readonly barrier: readonly number[];
  /** The lines of a move that the step tries, and finds to fail. */
  readonly tried: readonly number[];
  /** True for the crosses around a vertex that is plainly full. They go unsaid, and lengthen no chain. */
  readonly obvious: boolean;
  /** For a what-if: the supposition, what follows from it, and last the contradiction. */
  readonly chain?: readonly Step[];
}

/** Help for one position: a deduction worth teaching, with the bookkeeping around it. */
export interface Hint {
  readonly text: string;
  /** The steps that the text explains. */
  readonly keys: readonly Step[];
  /** Every step, keys included, in an order in which each follows from the board and those before. */
  readonly steps: readonly Step[];
  /** Where the text sums up several steps that are not routine: those, to be gone through one at a time. */
  readonly links?: readonly Step[];
  /** The same hint with its next reason, where one board cannot show them all. */
  readonly next?: Hint;
  /** For a hint that draws on past the position that its text speaks of: the vertices of its line from there. */
  readonly beyond?: readonly number[];
  /** What taking the hint puts on the board. */
  readonly lines: readonly number[];
  readonly crosses: readonly number[];
}

export function withConclusions(
  marks: Marks,
  { lines, crosses }: Pick<Step, 'lines' | 'crosses'>,
): Marks {
  const result = marks.slice();
  for (const edge of lines) result[edge] = LINE;
  for (const edge of crosses) result[edge] = CROSS;
  return result;
}

export function conclusionsOf(step: Pick<Step, 'lines' | 'crosses'>): number[] {
  return [...step.lines, ...step.crosses];
}

/** Where to look, without giving the conclusion away. */
export function focusOf(step: Step): Places {
  if (step.chain) return { edges: conclusionsOf(step) };
  const { area, spots, evidence } = step;
  if (area.length > 0) return { cells: area };
  if (spots.length > 0) return { vertices: spots };
  return evidence.clues.length > 0 ? { cells: evidence.clues } : { edges: conclusionsOf(step) };
}

/** How far a step's nearest conclusion lies from a vertex, in moves along the graph. */
export function distanceTo({ graph }: Board, step: Step, vertex: number): number {
  const distance = (other: number): number => graph.distance(other, vertex);
  return Math.min(
    ...conclusionsOf(step).map((edge) => distance(graph.from[edge]) + distance(graph.to[edge])),
  );
}
