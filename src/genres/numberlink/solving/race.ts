import { cluedCells, type FlatBoard } from '../../../core/board.ts';
import type { Budget } from '../../../core/budget.ts';
import type { Marks } from '../../../core/marks.ts';
import { oriented } from './orientation.ts';
import { PartialSolution, type Scope } from './partial-solution.ts';
import { Sweep } from './sweep.ts';

/** A board this much longer one way is swept only along its length, which keeps the loose ends few. */
const OBLONG = 1.3;

interface Runner {
  readonly partial: PartialSolution;
  readonly sweep: Sweep;
  readonly restore: (marks: Marks) => Marks;
}

/** The favourite runs alone for this much work, which settles most small boards. */
const HEAD_START = 60_000;

/** The sides to start from, that with the most numbers near it first: they leave the fewest choices early on. */
function waysToSweep(board: FlatBoard): number[] {
  const { width, height, graph } = board;
  const cells = cluedCells(board);
  const down = cells.reduce((sum, cell) => sum + (graph.row(cell) + 0.5) / height - 0.5, 0);
  const across = cells.reduce((sum, cell) => sum + (graph.column(cell) + 0.5) / width - 0.5, 0);
  const remoteness = [down, -down, across, -across];
  const ways = width > height * OBLONG ? [2, 3] : height > width * OBLONG ? [0, 1] : [0, 1, 2, 3];
  return ways.toSorted((first, second) => remoteness[first] - remoteness[second]);
}

/**
 * The same search from each side of the board, taking turns. One side is often a hundred times
 * quicker than another, and any of them finishing is enough.
 */
export class Race {
  /** True once every solution in scope has been reported. */
  isOver = false;
  private readonly board: FlatBoard;
  private readonly scope: Scope;
  private readonly given: Marks | undefined;
  private ways: number[] | undefined;
  private readonly runners: Runner[] = [];
  private turns = 0;
  private spent = 0;

  constructor(board: FlatBoard, scope: Scope, given?: Marks) {
    this.board = board;
    this.scope = scope;
    this.given = given;
  }

  /** Gives the next side a turn, which ends early if `onSolution` returns false. A solution may be reported again. */
  run(
    budget: Budget,
    onSolution: (marks: Marks, hasGap: boolean, budget: Budget) => boolean,
  ): void {
    this.ways ??= this.given ? [0] : waysToSweep(this.board);
    const index = this.spent < HEAD_START ? 0 : ++this.turns % this.ways.length;
    if (index === this.runners.length) {
      const { board, restore } = oriented(this.board, this.ways[index]);
      const partial = new PartialSolution(board, this.scope);
      this.isOver = !partial.begin(this.given);
      if (this.isOver) return;
      this.runners.push({ partial, sweep: new Sweep(partial), restore });
    }
    const { partial, sweep, restore } = this.runners[index];
    while (
      sweep.advance(budget) &&
      onSolution(restore(partial.marks), partial.wanted.includes(2), budget) &&
      !budget.exhausted
    );
    this.spent += budget.spent;
    this.isOver = sweep.isExhausted;
  }
}
