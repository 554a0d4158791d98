import type { Budget } from '../../../core/budget.ts';
import { CROSS, LINE, UNKNOWN } from '../../../core/marks.ts';
import { NONE } from '../../../grid/graph.ts';
import { DeadEnds } from './dead-ends.ts';
import type { PartialSolution } from './partial-solution.ts';
import { Planarity } from './planarity.ts';

/** What a choice records: its edge, the marks before it, the solutions before it, and a fingerprint. */
const EDGE = 0;
const LENGTH = 1;
const FOUND = 2;
const LOW = 3;
const HIGH = 4;
const RECORD = 5;

/**
 * Decides the edges in reading order, so that all that matters about the finished rows is their
 * loose ends. Clause learning does badly here, since it cannot see that paths in a plane block
 * each other.
 */
export class Sweep {
  private readonly partial: PartialSolution;
  private readonly deadEnds = new DeadEnds();
  private readonly choices: Int32Array;
  private readonly planarity: Planarity;
  private next = 0;
  private top = 0;
  private found = 0;

  constructor(partial: PartialSolution) {
    this.partial = partial;
    this.planarity = new Planarity(partial);
    this.choices = new Int32Array(partial.graph.edgeCount * RECORD);
  }

  get isExhausted(): boolean {
    return this.next === NONE;
  }

  /** Goes on to the next solution, which is left in `partial`. Returns false if the budget or the choices run out first. */
  advance(budget: Budget): boolean {
    const { partial } = this;
    const { marks } = partial;
    let edge = this.next === marks.length ? this.retreat() : this.next;
    let choices = 0;
    let deadEnds = 0;
    for (const allowance = budget.left; edge !== NONE && partial.work < allowance; partial.work++) {
      while (edge < marks.length && marks[edge] !== UNKNOWN) edge++;
      if (edge === marks.length) break;
      choices++;
      if (this.open(edge) && partial.choose(edge, LINE)) continue;
      deadEnds++;
      edge = this.retreat();
    }
    budget.spend(partial.work, choices, deadEnds);
    partial.work = 0;
    this.next = edge;
    if (edge === marks.length) this.found++;
    return edge === marks.length;
  }

  /** Records a choice. The first in each row is checked for being hopeless, and remembered if it proves so. */
  private open(edge: number): boolean {
    const { choices, deadEnds, partial, top } = this;
    const { graph } = partial;
    const row = graph.row(graph.from[edge]);
    const startsRow = top === 0 || graph.row(graph.from[choices[top - RECORD + EDGE]]) < row;
    if (startsRow) {
      if (!this.planarity.holds(graph.from[edge])) return false;
      // Tidiness looks at the row above, so its marks are part of what is left to do.
      deadEnds.fingerprint(partial, Math.max(0, row - 1) * (2 * graph.columns - 1));
      if (deadEnds.includesLatest) return false;
    }
    choices[top + EDGE] = edge;
    choices[top + LENGTH] = partial.length;
    choices[top + FOUND] = startsRow ? this.found : NONE;
    choices[top + LOW] = deadEnds.low;
    choices[top + HIGH] = deadEnds.high;
    this.top += RECORD;
    return true;
  }

  /** Turns the latest line that was chosen into a cross. Returns its edge, or NONE if none is left. */
  private retreat(): number {
    const { choices, partial } = this;
    while (this.top > 0) {
      const at = this.top - RECORD;
      const edge = choices[at + EDGE];
      const crossTried = partial.marks[edge] === CROSS;
      partial.rewind(choices[at + LENGTH]);
      if (!crossTried && partial.choose(edge, CROSS)) return edge;
      if (choices[at + FOUND] === this.found)
        this.deadEnds.add(choices[at + LOW], choices[at + HIGH]);
      this.top = at;
    }
    return NONE;
  }
}
