import { cluedCells, type Board } from '../../../core/board.ts';
import type { Budget } from '../../../core/budget.ts';
import { edgesMarked, LINE, type Marks } from '../../../core/marks.ts';
import type { BrokenClause } from '../../../engine/search/clause-search.ts';
import { COUNT_SIZE, COUNTS_PER_EDGE, totals } from '../../../engine/search/counts.ts';
import { LineTheory } from '../../../engine/search/line-theory.ts';
import { yes } from '../../../engine/search/literals.ts';
import type { SearchResult } from '../../../engine/search/solutions.ts';
import { NONE } from '../../../grid/graph.ts';

const NONE_OR_TWO = totals(0, 2);

/** A variable for each edge, and one for each cell that says whether it is inside the loop. */
class LoopModel extends LineTheory {
  private readonly board: Board;
  private readonly clued: number[];
  private readonly givenLines: number[];

  constructor(board: Board, given: Marks | undefined) {
    super(
      board.graph,
      board.clues.length,
      board.clues.length + board.graph.vertexCount + board.graph.edgeCount,
      given,
      Math.max(COUNTS_PER_EDGE, board.mesh.stride),
    );
    this.board = board;
    this.clued = cluedCells(board);
    this.givenLines = given ? edgesMarked(given, LINE) : [];
    for (const cell of this.clued) this.requireClue(cell);
    for (let dot = 0; dot < this.graph.vertexCount; dot++) this.requireDot(dot);
    this.requireInsideAndOutside();
  }

  private requireClue(cell: number): void {
    const { mesh, clues } = this.board;
    const count = mesh.sideCounts[cell];
    if (count <= COUNT_SIZE)
      return this.requireLines(1 << clues[cell], mesh.sides, cell * mesh.stride, count);
    this.requireExactly(clues[cell], mesh.sidesOf(cell).map(yes));
  }

  private requireDot(dot: number): void {
    const { edges, stride, degrees } = this.graph;
    if (degrees[dot] <= COUNT_SIZE)
      return this.requireLines(NONE_OR_TWO, edges, dot * stride, stride);
    this.requireNoneOrTwo(dot);
  }

  private requireInsideAndOutside(): void {
    const { edgeCount } = this.graph;
    const { beside, outside, count } = this.board.mesh;
    const inside = (cell: number): number => (cell === outside ? NONE : yes(edgeCount + cell));
    for (let edge = 0; edge < edgeCount; edge++) {
      this.search.requireCount(
        NONE_OR_TWO,
        yes(edge),
        inside(beside[edge * 2]),
        inside(beside[edge * 2 + 1]),
        NONE,
      );
    }
    const anyInside = new Int32Array(count);
    for (let cell = 0; cell < count; cell++) anyInside[cell] = inside(cell);
    this.search.require(anyInside);
  }

  protected objectToLoop(): BrokenClause {
    if (this.loopIsSolution()) return this.setAside(this.loop, true);
    const elsewhere = this.lineOffLoop();
    if (elsewhere === NONE) return this.setAside(this.loop, false);
    return this.demandOpening([this.earliestOnLoop(), elsewhere]);
  }

  judge(): BrokenClause {
    throw new Error('A full assignment has a loop, and every loop is objected to as it closes.');
  }

  private earliestOnLoop(): number {
    const { levelOf } = this.search.assignment;
    const { items, length } = this.loop;
    let best = items[0];
    for (let index = 1; index < length; index++)
      if (levelOf[items[index]] < levelOf[best]) best = items[index];
    return best;
  }

  private loopIsSolution(): boolean {
    const { sides, stride, sideCounts } = this.board.mesh;
    const isUsed = (edge: number): boolean =>
      this.isLine(edge) && this.isOnLoop(this.graph.from[edge]);
    const isMet = (cell: number): boolean => {
      let used = 0;
      for (let at = cell * stride, end = at + sideCounts[cell]; at < end; at++)
        if (isUsed(sides[at])) used++;
      return used === this.board.clues[cell];
    };
    return this.clued.every(isMet) && this.givenLines.every(isUsed);
  }
}

export function search(board: Board, budget: Budget, given?: Marks): SearchResult {
  return new LoopModel(board, given).solve(budget);
}
