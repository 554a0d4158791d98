import { allCells, BLANK, type Board } from '../../../core/board.ts';
import type { Budget } from '../../../core/budget.ts';
import { NONE } from '../../../grid/graph.ts';
import type { Marks } from '../../../core/marks.ts';
import { IntList } from '../../../engine/int-list.ts';
import type { BrokenClause } from '../../../engine/search/clause-search.ts';
import { totals } from '../../../engine/search/counts.ts';
import { LineTheory } from '../../../engine/search/line-theory.ts';
import { no, not, yes } from '../../../engine/search/literals.ts';
import type { SearchResult } from '../../../engine/search/solutions.ts';
import { lastNumber } from '../rules.ts';

/** Keeps the model small on boards with very many numbers, whose stretches then share labels. */
const MOST_LABEL_VARIABLES = 60_000;

/**
 * A variable for each edge and for each way along it. The line from one number up to the next is a
 * stretch, and each cell has a label that tells which stretch it is on. A label that holds passes
 * along the line both ways; a cell can hold just one.
 */
class ThreadModel extends LineTheory {
  private readonly board: Board;
  private readonly last: number;
  private readonly labelCount: number;
  private readonly walked = new IntList();

  constructor(board: Board, given: Marks | undefined) {
    const { graph } = board;
    const last = lastNumber(board);
    const labelCount = Math.min(last - 1, Math.floor(MOST_LABEL_VARIABLES / graph.vertexCount));
    super(
      graph,
      graph.edgeCount * 2 + graph.vertexCount * labelCount,
      graph.vertexCount * 3 + graph.edgeCount,
      given,
    );
    this.board = board;
    this.last = last;
    this.labelCount = labelCount;
    for (const edge of [...board.walls, ...graph.closedEdges]) this.search.require([no(edge)]);
    for (const cell of allCells(board)) this.requireCell(cell);
    for (let edge = 0; edge < graph.edgeCount; edge++) this.requireEdge(edge);
  }

  private leaves(cell: number, edge: number): number {
    return yes(this.graph.edgeCount + edge * 2 + (this.graph.from[edge] === cell ? 0 : 1));
  }

  private isOn(cell: number, stretch: number): number {
    return yes(this.graph.edgeCount * 3 + cell * this.labelCount + (stretch % this.labelCount));
  }

  private requireCell(cell: number): void {
    const { search, graph } = this;
    const clue = this.board.clues[cell];
    const edges = graph.edgesAt(cell);
    const arrivals = clue === 1 ? 0 : 1;
    const departures = clue === this.last ? 0 : 1;
    this.requireExactly(arrivals + departures, edges.map(yes));
    this.requireExactly(
      departures,
      edges.map((edge) => this.leaves(cell, edge)),
    );
    this.requireExactly(
      arrivals,
      edges.map((edge) => this.leaves(graph.otherEnd(edge, cell), edge)),
    );

    const labels = Array.from({ length: this.labelCount }, (_, label) => this.isOn(cell, label));
    search.require(clue === BLANK ? labels : [this.isOn(cell, clue)]);
    for (let first = 1; first < labels.length; first++) {
      for (let second = 0; second < first; second++)
        search.require([not(labels[first]), not(labels[second])]);
    }
  }

  private requireEdge(edge: number): void {
    const { search } = this;
    const { clues } = this.board;
    const from = this.graph.from[edge];
    const to = this.graph.to[edge];
    search.requireCount(totals(1), no(edge), this.leaves(from, edge), this.leaves(to, edge), NONE);
    if (clues[from] === BLANK && clues[to] === BLANK) {
      this.requireSameLabel(yes(edge), from, to);
    } else {
      this.requireStep(edge, from, to);
      this.requireStep(edge, to, from);
    }
  }

  private requireStep(edge: number, from: number, to: number): void {
    const clue = this.board.clues[to];
    const step = this.leaves(from, edge);
    if (clue === BLANK) this.requireSameLabel(step, from, to);
    else this.search.require([not(step), this.isOn(from, clue - 1)]);
  }

  private requireSameLabel(condition: number, first: number, second: number): void {
    for (let label = 0; label < this.labelCount; label++) {
      this.search.require([not(condition), not(this.isOn(first, label)), this.isOn(second, label)]);
      this.search.require([not(condition), this.isOn(first, label), not(this.isOn(second, label))]);
    }
  }

  protected objectToLoop(): BrokenClause {
    return this.demandOpening([]);
  }

  /** Shared labels can let a number through out of turn, so the order is read off the line itself. */
  judge(): BrokenClause {
    const { clues } = this.board;
    let cell = clues.indexOf(1);
    let reached = 1;
    this.walked.clear();
    for (
      let edge = this.lineOnFrom(cell, NONE);
      edge !== NONE;
      edge = this.lineOnFrom(cell, edge)
    ) {
      this.walked.push(edge);
      cell = this.graph.otherEnd(edge, cell);
      if (clues[cell] !== BLANK && clues[cell] !== ++reached)
        return this.setAside(this.walked, false);
    }
    return this.setAside(this.walked, true);
  }
}

export function searchByClauses(board: Board, budget: Budget, given?: Marks): SearchResult {
  return new ThreadModel(board, given).solve(budget);
}
