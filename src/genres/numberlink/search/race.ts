import type { Board } from '../../../core/board.ts';
import type { Budget } from '../../../core/budget.ts';
import type { Marks } from '../../../core/marks.ts';
import { Layout, type Scope } from './layout.ts';
import { oriented } from './orientation.ts';
import { Sweep } from './sweep.ts';

/** A board this much longer one way is swept only along its length, which keeps the loose ends few. */
const OBLONG = 1.3;

interface Runner {
  readonly layout: Layout;
  readonly sweep: Sweep;
  readonly restore: (marks: Marks) => Marks;
}

function waysToSweep({ width, height }: Board): number[] {
  const down = width > height * OBLONG ? [] : [0, 1];
  const across = height > width * OBLONG ? [] : [2, 3];
  return width > height ? [...across, ...down] : [...down, ...across];
}

/**
 * The same search from each side of the board, taking turns. One side is often a hundred times
 * quicker than another, and any of them finishing is enough.
 */
export class Race {
  /** True once every solution in scope has been reported. */
  isOver = false;
  private readonly board: Board;
  private readonly scope: Scope;
  private readonly given: Marks | undefined;
  private readonly ways: number[];
  private readonly runners: Runner[] = [];
  private turns = 0;

  constructor(board: Board, scope: Scope, given?: Marks) {
    this.board = board;
    this.scope = scope;
    this.given = given;
    this.ways = given ? [0] : waysToSweep(board);
  }

  /** Gives the next side a turn, which ends early if `onSolution` returns false. A solution may be reported again. */
  run(
    budget: Budget,
    onSolution: (marks: Marks, hasGap: boolean, budget: Budget) => boolean,
  ): void {
    const index = this.turns++ % this.ways.length;
    if (index === this.runners.length) {
      const { board, restore } = oriented(this.board, this.ways[index]);
      const layout = new Layout(board, this.scope);
      this.isOver = !layout.begin(this.given);
      if (this.isOver) return;
      this.runners.push({ layout, sweep: new Sweep(layout), restore });
    }
    const { layout, sweep, restore } = this.runners[index];
    while (
      sweep.advance(budget) &&
      onSolution(restore(layout.marks), layout.wanted.includes(2), budget) &&
      !budget.exhausted
    );
    this.isOver = sweep.isExhausted;
  }
}
