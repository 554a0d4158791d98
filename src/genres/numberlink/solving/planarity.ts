import { NONE } from '../../../grid/graph.ts';
import { CROSS, LINE } from '../../../core/marks.ts';
import type { PartialSolution } from './partial-solution.ts';

/**
 * Finds pairs that would have to cross, by walking around the rim of what is left of the board. The argument holds for
 * the rim of any one face, so it needs no rectangle. The rims of enclosed holes and of other pieces are not walked.
 */
export class Planarity {
  private readonly partial: PartialSolution;
  /** For each label: the walk on which it was last met, at which cell, and whether at both ends. */
  private readonly metOn: Int32Array;
  private readonly metAt: Int32Array;
  private readonly met: Int32Array;
  private walk = 0;

  constructor(partial: PartialSolution) {
    const cells = partial.graph.vertexCount;
    this.partial = partial;
    this.metOn = new Int32Array(cells + 1);
    this.metAt = new Int32Array(cells + 1);
    this.met = new Int32Array(cells);
  }

  /**
   * `start` must be the first cell, in reading order, that has an unknown edge. Two pairs with all
   * four ends on one rim cannot both be joined if their ends alternate along it.
   */
  holds(start: number): boolean {
    const { metOn, metAt, met, partial } = this;
    const { marks, wanted } = partial;
    const { edges, neighbours } = partial.graph;
    const { label } = partial.fragments;
    const walk = ++this.walk;
    let count = 0;
    let steps = 0;
    let firstExit = NONE;
    for (let cell = start, heading = 1; ; steps++) {
      const own = wanted[cell] === 1 ? label[cell] : 0;
      if (own > 0 && metOn[own] !== walk) {
        metOn[own] = walk;
        metAt[own] = cell;
        met[count++] = own;
      } else if (own > 0 && metAt[own] !== cell && metAt[own] !== NONE) {
        metAt[own] = NONE;
        met[count++] = -own;
      }
      // Keep the left hand on the wall. A line that has no number yet is as good as an open edge.
      let exit = cell * 4 + (heading = (heading + 3) & 3);
      while (
        edges[exit] === NONE ||
        marks[edges[exit]] === CROSS ||
        (own > 0 && marks[edges[exit]] === LINE)
      ) {
        exit = cell * 4 + (heading = (heading + 1) & 3);
      }
      if (exit === firstExit) break;
      if (firstExit === NONE) firstExit = exit;
      cell = neighbours[exit];
    }
    partial.work += steps >> 3;

    let depth = 0;
    for (let index = 0; index < count; index++) {
      const each = met[index];
      if (each < 0 && met[--depth] !== -each) return false;
      if (each > 0 && metAt[each] === NONE) met[depth++] = each;
    }
    return true;
  }
}
