import type { Budget } from '../../../core/budget.ts';
import { NONE } from '../../../core/lattice.ts';
import { CROSS, LINE, UNKNOWN } from '../../../core/marks.ts';
import { DeadEnds } from './dead-ends.ts';
import type { Layout } from './layout.ts';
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
  private readonly layout: Layout;
  private readonly deadEnds = new DeadEnds();
  private readonly choices: Int32Array;
  private readonly planarity: Planarity;
  private next = 0;
  private top = 0;
  private found = 0;

  constructor(layout: Layout) {
    this.layout = layout;
    this.planarity = new Planarity(layout);
    this.choices = new Int32Array(layout.lattice.edgeCount * RECORD);
  }

  get isExhausted(): boolean {
    return this.next === NONE;
  }

  /** Goes on to the next solution, which is left in the layout. Returns false if the budget or the choices run out first. */
  advance(budget: Budget): boolean {
    const { layout } = this;
    const { marks } = layout;
    let edge = this.next === marks.length ? this.retreat() : this.next;
    let choices = 0;
    let deadEnds = 0;
    for (const allowance = budget.left; edge !== NONE && layout.work < allowance; layout.work++) {
      while (edge < marks.length && marks[edge] !== UNKNOWN) edge++;
      if (edge === marks.length) break;
      choices++;
      if (this.open(edge) && layout.choose(edge, LINE)) continue;
      deadEnds++;
      edge = this.retreat();
    }
    budget.spend(layout.work, choices, deadEnds);
    layout.work = 0;
    this.next = edge;
    if (edge === marks.length) this.found++;
    return edge === marks.length;
  }

  /** Records a choice. The first in each row is checked for being hopeless, and remembered if it proves so. */
  private open(edge: number): boolean {
    const { choices, deadEnds, layout, top } = this;
    const { lattice } = layout;
    const row = lattice.row(lattice.from[edge]);
    const startsRow = top === 0 || lattice.row(lattice.from[choices[top - RECORD + EDGE]]) < row;
    if (startsRow) {
      if (!this.planarity.holds(lattice.from[edge])) return false;
      // Tidiness looks at the row above, so its marks are part of what is left to do.
      deadEnds.fingerprint(layout, Math.max(0, row - 1) * (2 * lattice.columns - 1));
      if (deadEnds.includesLatest) return false;
    }
    choices[top + EDGE] = edge;
    choices[top + LENGTH] = layout.length;
    choices[top + FOUND] = startsRow ? this.found : NONE;
    choices[top + LOW] = deadEnds.low;
    choices[top + HIGH] = deadEnds.high;
    this.top += RECORD;
    return true;
  }

  /** Turns the latest line that was chosen into a cross. Returns its edge, or NONE if none is left. */
  private retreat(): number {
    const { choices, layout } = this;
    while (this.top > 0) {
      const at = this.top - RECORD;
      const edge = choices[at + EDGE];
      const crossTried = layout.marks[edge] === CROSS;
      layout.rewind(choices[at + LENGTH]);
      if (!crossTried && layout.choose(edge, CROSS)) return edge;
      if (choices[at + FOUND] === this.found)
        this.deadEnds.add(choices[at + LOW], choices[at + HIGH]);
      this.top = at;
    }
    return NONE;
  }
}
