import { BLANK, cluedCells, type Board } from '../../core/board.ts';
import type { Budget } from '../../core/budget.ts';
import { NONE } from '../../core/lattice.ts';
import { edgesMarked, LINE, type Marks } from '../../core/marks.ts';
import type { Objection } from '../../engine/search/clause-search.ts';
import { counts, requireCount } from '../../engine/search/counting-clauses.ts';
import { LineTheory } from '../../engine/search/line-theory.ts';
import { yes } from '../../engine/search/literals.ts';
import type { Outcome } from '../../engine/search/solutions.ts';
import { cellsOf, sidesOf } from './cells.ts';

const NONE_OR_TWO = counts(0, 2);

/** A variable for each edge, and one for each cell that says whether it is inside the loop. */
class LoopModel extends LineTheory {
  private readonly board: Board;
  private readonly clued: number[];
  private readonly givenLines: number[];

  constructor(board: Board, given: Marks | undefined) {
    super(board.lattice, board.clues.length, given);
    this.board = board;
    this.clued = cluedCells(board);
    this.givenLines = given ? edgesMarked(given, LINE) : [];
    this.requireClues();
    for (let dot = 0; dot < this.lattice.vertexCount; dot++) {
      requireCount(this.search, this.lattice.edgesAt(dot).map(yes), NONE_OR_TWO);
    }
    this.requireInsideAndOutside();
  }

  private requireClues(): void {
    const { clues } = this.board;
    // Zeros go first, since what they settle shortens the other clauses.
    for (const zeros of [true, false]) {
      for (let cell = 0; cell < clues.length; cell++) {
        if (clues[cell] === BLANK || (clues[cell] === 0) !== zeros) continue;
        requireCount(this.search, sidesOf(this.lattice, cell).map(yes), 1 << clues[cell]);
      }
    }
  }

  private requireInsideAndOutside(): void {
    const { beside, outside, count } = cellsOf(this.lattice);
    const inside = (cell: number): number => yes(this.lattice.edgeCount + cell);
    for (let edge = 0; edge < this.lattice.edgeCount; edge++) {
      const literals = [yes(edge)];
      if (beside[edge * 2] !== outside) literals.push(inside(beside[edge * 2]));
      if (beside[edge * 2 + 1] !== outside) literals.push(inside(beside[edge * 2 + 1]));
      requireCount(this.search, literals, NONE_OR_TWO);
    }
    this.search.require(Array.from({ length: count }, (_, cell) => inside(cell)));
  }

  protected objectToLoop(): Objection {
    if (this.loopIsSolution()) return this.setAside(this.loop, true);
    const elsewhere = this.lineOffLoop();
    if (elsewhere === NONE) return this.setAside(this.loop, false);
    return this.demandOpening([this.earliestOnLoop(), elsewhere]);
  }

  judge(): Objection {
    throw new Error('A full assignment has a loop, and every loop is objected to as it closes.');
  }

  private earliestOnLoop(): number {
    const { levelOf } = this.search.assignment;
    return this.loop
      .toArray()
      .reduce((best, edge) => (levelOf[edge] < levelOf[best] ? edge : best));
  }

  private loopIsSolution(): boolean {
    const { sides } = cellsOf(this.lattice);
    const isUsed = (edge: number): boolean =>
      this.isLine(edge) && this.isOnLoop(this.lattice.from[edge]);
    const isMet = (cell: number): boolean => {
      let used = 0;
      for (let at = cell * 4; at < cell * 4 + 4; at++) if (isUsed(sides[at])) used++;
      return used === this.board.clues[cell];
    };
    return this.clued.every(isMet) && this.givenLines.every(isUsed);
  }
}

export function search(board: Board, budget: Budget, given?: Marks): Outcome {
  return new LoopModel(board, given).solve(budget);
}
