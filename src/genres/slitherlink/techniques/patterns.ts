import { NONE } from '../../../core/lattice.ts';
import { CROSS, LINE } from '../../../core/marks.ts';
import type { Reason } from '../../../engine/reasoning/ledger.ts';
import type { Technique } from '../../../engine/reasoning/logic.ts';
import type { Proof } from '../../../engine/reasoning/proof.ts';
import { cellsOf, type Cells } from '../cells.ts';
import { atEachClue, isOpen } from './counting.ts';

/** One cell seen from one of its four turns. Corner k lies between sides k and k + 1. */
class Orientation {
  readonly proof: Proof;
  readonly cell: number;
  turn = 0;
  private readonly cells: Cells;

  constructor(proof: Proof, cell: number) {
    this.proof = proof;
    this.cell = cell;
    this.cells = cellsOf(proof.lattice);
  }

  side(index: number, cell: number = this.cell): number {
    return this.cells.sides[cell * 4 + ((this.turn + index) & 3)];
  }

  /** The edge that leaves one of the cell's corners in a direction, or NONE. */
  spoke(corner: number, direction: number): number {
    const dot = this.cells.corners[this.cell * 4 + ((this.turn + corner) & 3)];
    return this.proof.lattice.edges[dot * 4 + ((this.turn + direction) & 3)];
  }

  across(index: number, cell: number = this.cell): number {
    const { across, outside } = this.cells;
    const next = cell === NONE ? outside : across[cell * 4 + ((this.turn + index) & 3)];
    return next === outside ? NONE : next;
  }

  holds(cell: number, clue: number): boolean {
    return cell !== NONE && this.proof.board.clues[cell] === clue;
  }

  /** A survey should list a pattern of two cells once, and not from each. */
  leavesTo(other: number): boolean {
    return this.proof.surveying && other < this.cell && isOpen(this.proof, other);
  }

  begin(reason: Reason, ...others: number[]): void {
    this.proof.begin(reason);
    for (const cell of [this.cell, ...others]) this.proof.citeClue(cell);
  }

  conclude(mark: number, ...edges: number[]): void {
    for (const edge of edges) this.proof.conclude(edge, mark);
  }
}

/** Looks at each 3 from each side, and at each cell that holds `alsoClue`. */
function pattern(alsoClue: number, look: (view: Orientation) => void): Technique {
  return atEachClue((proof, cell) => {
    const clue = proof.board.clues[cell];
    if (clue !== 3 && clue !== alsoClue) return;
    const view = new Orientation(proof, cell);
    for (view.turn = 0; view.turn < 4; view.turn++) look(view);
  });
}

const failure = (clue: number): string =>
  `Then the marked ${clue} cannot have the lines that it needs.`;

const BESIDE_ZERO: Reason = {
  technique: 'three-beside-zero',
  text: 'A 3 beside a 0 takes its other three sides, and the line turns away from the 0 at both ends.',
  failure,
};

export const THREE_BESIDE_ZERO = pattern(3, (view) => {
  if (!view.holds(view.across(0), 0)) return;
  view.begin(BESIDE_ZERO, view.across(0));
  view.conclude(LINE, view.side(1), view.side(2), view.side(3), view.spoke(0, 1), view.spoke(3, 3));
});

const CLOSED_CORNER: Reason = {
  technique: 'corner',
  text: (clue) =>
    `At a closed corner, the loop uses both sides or neither. ${clue === 3 ? 'This 3 needs both.' : 'This 1 cannot have both.'}`,
  failure,
};

export const CLOSED_CORNERS = pattern(1, (view) => {
  const { proof } = view;
  if (proof.markOf(view.spoke(0, 0)) !== CROSS || proof.markOf(view.spoke(0, 1)) !== CROSS) return;
  view.begin(CLOSED_CORNER);
  proof.cite(view.spoke(0, 0));
  proof.cite(view.spoke(0, 1));
  view.conclude(view.holds(view.cell, 3) ? LINE : CROSS, view.side(0), view.side(1));
});

const SIDE_BY_SIDE: Reason = {
  technique: 'adjacent-threes',
  text: 'Two 3s side by side each take their far side, and no line runs straight on from between them.',
  failure,
};

const SHARED_SIDE: Reason = {
  technique: 'adjacent-threes',
  text: 'Two 3s side by side share a line, unless the loop circles just those two. The third marked number rules that out.',
  failure,
};

export const ADJACENT_THREES = pattern(3, (view) => {
  const other = view.across(0);
  if (!view.holds(other, 3) || view.leavesTo(other)) return;
  view.begin(SIDE_BY_SIDE, other);
  view.conclude(LINE, view.side(2), view.side(0, other));
  view.conclude(CROSS, view.spoke(0, 1), view.spoke(3, 3));
  if (view.proof.marks[view.side(0)] === LINE) return;

  const pair = [view.cell, other];
  const linesFromSmallLoop = (cell: number): number =>
    [0, 1, 2, 3].filter((side) => pair.includes(view.across(side, cell))).length;
  const witness = view.proof.board.clues.findIndex(
    (clue, cell) => clue >= 0 && !pair.includes(cell) && clue !== linesFromSmallLoop(cell),
  );
  if (witness < 0) return;
  view.begin(SHARED_SIDE, other, witness);
  view.conclude(LINE, view.side(0));
});

const DIAGONAL: Reason = {
  technique: 'diagonal-threes',
  text: 'Two 3s that touch at a corner each take the two sides farthest from the other.',
  failure,
};

export const DIAGONAL_THREES = pattern(3, (view) => {
  const other = view.across(1, view.across(0));
  if (!view.holds(other, 3) || view.leavesTo(other)) return;
  view.begin(DIAGONAL, other);
  view.conclude(LINE, view.side(2), view.side(3), view.side(0, other), view.side(1, other));
});

const ENTERING_THREE: Reason = {
  technique: 'corner-entry',
  text: 'A line arrives at a corner of this 3, so the 3 can use only one side there, and takes both far sides.',
  failure,
};

const ENTERING_ONE: Reason = {
  technique: 'corner-entry',
  text: 'A line arrives at a corner of this 1 and must go on along one of its sides. So both far sides are crosses.',
  failure,
};

export const CORNER_ENTRIES = pattern(1, (view) => {
  const { proof } = view;
  for (let direction = 0; direction < 2; direction++) {
    const arriving = view.spoke(0, direction);
    const leaving = view.spoke(0, 1 - direction);
    if (proof.markOf(arriving) !== LINE) continue;
    if (view.holds(view.cell, 3)) {
      view.begin(ENTERING_THREE);
      proof.cite(arriving);
      view.conclude(LINE, view.side(2), view.side(3));
      view.conclude(CROSS, leaving);
    } else if (proof.markOf(leaving) === CROSS) {
      view.begin(ENTERING_ONE);
      proof.cite(arriving);
      proof.cite(leaving);
      view.conclude(CROSS, view.side(2), view.side(3));
    }
  }
});
