import { BLANK, cluedCells, type Board } from '../../core/board.ts';
import type { Budget } from '../../core/budget.ts';
import { DOWN, LEFT, NONE, RIGHT, UP } from '../../core/lattice.ts';
import type { Marks } from '../../core/marks.ts';
import { Solutions, type Outcome } from '../../engine/search/solutions.ts';
import { endsBalance } from '../shared/parity.ts';
import { Layout, type Scope } from './layout.ts';
import { Sweep } from './sweep.ts';

/** Nearly every published solution is of this kind. It is quick to find, but proves nothing. */
const NEAT: Scope = { cover: true, tightBends: [UP, RIGHT, DOWN, LEFT] };

/**
 * Any solution can be made tidy by taking short cuts and by pushing bends downward into empty
 * cells, and tidying leaves a cell empty unless it changes nothing. So if no tidy solution has an
 * empty cell, the tidy solutions are all that there are.
 */
const TIDY: Scope = { cover: false, tightBends: [RIGHT, DOWN] };

/** Whether two pairs alternate around the border, so that their paths would have to cross. */
function borderPairsCross(board: Board): boolean {
  const { lattice, clues, width, height } = board;
  if (width === 1 || height === 1) return false;
  const met: number[] = [];
  let cell = 0;
  for (const direction of [RIGHT, DOWN, LEFT, UP]) {
    for (
      ;
      lattice.neighbours[cell * 4 + direction] !== NONE;
      cell = lattice.neighbours[cell * 4 + direction]
    ) {
      if (clues[cell] !== BLANK) met.push(clues[cell]);
    }
  }
  const open: number[] = [];
  for (const number of met.filter((each) => met.indexOf(each) !== met.lastIndexOf(each))) {
    if (open.at(-1) === number) open.pop();
    else open.push(number);
  }
  return open.length > 0;
}

export function search(board: Board, budget: Budget, given?: Marks): Outcome {
  const solutions = new Solutions();
  if (borderPairsCross(board) || (board.cover && !endsBalance(board.lattice, cluedCells(board)))) {
    return solutions.outcome(true);
  }

  let gapFound = false;
  const sweep = (scope: Scope, allowance: Budget): boolean => {
    const layout = new Layout(board, scope);
    if (!layout.begin(given)) return true;
    return new Sweep(layout).run(allowance, () => {
      const hasGap = layout.wanted.includes(2);
      gapFound ||= hasGap;
      if (hasGap && board.cover) return false;
      solutions.add(layout.marks);
      return !solutions.enough;
    });
  };

  // Tidying may move a given line, so the short cut holds only for a bare board.
  if (!given) {
    sweep(NEAT, budget.share(1 / 4));
    if (!solutions.enough && sweep(TIDY, budget) && !gapFound) return solutions.outcome(true);
  }
  return solutions.outcome(
    !solutions.enough && sweep({ cover: board.cover, tightBends: [] }, budget),
  );
}
