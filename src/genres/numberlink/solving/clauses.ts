import { cellCount, cluedCells, walledGraph } from '../../../core/board.ts';
import type { Budget } from '../../../core/budget.ts';
import type { Board } from '../../../core/genre.ts';
import type { Marks } from '../../../core/marks.ts';
import { IntList } from '../../../engine/int-list.ts';
import type { BrokenClause } from '../../../engine/search/clause-search.ts';
import { totals } from '../../../engine/search/counts.ts';
import { LineTheory } from '../../../engine/search/line-theory.ts';
import { no, not, yes } from '../../../engine/search/literals.ts';
import type { SearchResult } from '../../../engine/search/solutions.ts';
import { type Graph, NONE } from '../../../grid/graph.ts';
import { pairLabels, pairsOf } from '../pairs.ts';

/** Keeps the model small on boards with very many pairs, which then share colours. */
const MOST_COLOUR_VARIABLES = 60_000;

/** A cell with more would need very many clauses, and they only save time. */
const MOST_WAYS_PUSHED = 8;

/** Of a line and one colour at each of its ends, any two bring the third. */
const NEVER_JUST_TWO = totals(0, 1, 3);

function colourCountOf(board: Board): number {
  return Math.min(
    cluedCells(board).length / 2,
    Math.floor(MOST_COLOUR_VARIABLES / board.graph.vertexCount),
  );
}

/** Each two edges of a cell, with a later cell that also lies between their far ends. Sharp turns are left out. */
function waysRound({ neighbours, edges, stride, degrees }: Graph): [number, number, number][] {
  const ways: [number, number, number][] = [];
  const beside = new Int32Array(degrees.length + 1).fill(NONE);
  for (let first = 0; first < edges.length; first++) {
    const cell = Math.floor(first / stride);
    const before = neighbours[first];
    if (before === NONE || degrees[cell] > MOST_WAYS_PUSHED) continue;
    for (let at = before * stride; at < (before + 1) * stride; at++)
      beside[neighbours[at] + 1] = first;
    for (let second = first + 1; second < (cell + 1) * stride; second++) {
      const after = neighbours[second];
      if (after === NONE || beside[after + 1] === first) continue;
      for (let at = after * stride; at < (after + 1) * stride; at++)
        if (neighbours[at] > cell && beside[neighbours[at] + 1] === first)
          ways.push([edges[first], edges[second], neighbours[at]]);
    }
  }
  return ways;
}

/**
 * A variable for each edge, and for each cell and colour. A line has one colour at both ends. In a tidy model, cells
 * may stay empty, no path could take a short cut, and none could be pushed across into a later cell.
 */
class PairModel extends LineTheory {
  private readonly board: Board;
  private readonly colourCount: number;
  private readonly labels: Int32Array;
  private readonly walked = new IntList();
  private readonly isTidy: boolean;
  /** Whether a tidy solution has left a cell empty. */
  hasGap = false;

  constructor(board: Board, isTidy: boolean, given: Marks | undefined) {
    const graph = walledGraph(board);
    const colourCount = colourCountOf(board);
    const perEdge = isTidy ? colourCount : 0;
    super(
      graph,
      graph.vertexCount * (colourCount + 1),
      graph.vertexCount + graph.edgeCount * perEdge,
      given,
      Math.max(2 + perEdge, graph.stride),
    );
    this.board = board;
    this.isTidy = isTidy;
    this.colourCount = colourCount;
    this.labels = pairLabels(board);
    for (const edge of graph.closedEdges) this.search.require([no(edge)]);
    for (let cell = 0; cell < graph.vertexCount; cell++) this.requireOneColour(cell);
    for (let cell = 0; cell < graph.vertexCount; cell++) this.requireCell(cell);
    for (let edge = 0; edge < graph.edgeCount; edge++)
      if (graph.isOpen(edge)) this.requireEdge(edge);
    if (isTidy) this.requirePushedOn();
  }

  override get finished(): boolean {
    return this.hasGap || super.finished;
  }

  private has(cell: number, colour: number): number {
    return yes(this.graph.edgeCount + cell * this.colourCount + (colour % this.colourCount));
  }

  private isUsed(cell: number): number {
    return yes(this.graph.edgeCount + this.graph.vertexCount * this.colourCount + cell);
  }

  /** A cell is either unused or of one colour. */
  private requireOneColour(cell: number): void {
    const choices = [not(this.isUsed(cell))];
    for (let colour = 0; colour < this.colourCount; colour++) choices.push(this.has(cell, colour));
    this.search.requireAtMost(1, choices);
    this.search.require(choices);
  }

  private requireCell(cell: number): void {
    const { search, graph } = this;
    const lines = graph.edgesAt(cell).map(yes);
    const used = this.isUsed(cell);
    if (this.labels[cell]) {
      search.require([this.has(cell, this.labels[cell])]);
      this.requireExactly(1, lines);
    } else if (this.board.cover && !this.isTidy && !graph.isHole(cell)) {
      search.require([used]);
      this.requireExactly(2, lines);
    } else {
      this.requireNoneOrTwo(cell);
      search.require([not(used), ...lines]);
      for (const line of lines) search.require([not(line), used]);
    }
  }

  private requireEdge(edge: number): void {
    const { search, graph } = this;
    const [from, to] = [graph.from[edge], graph.to[edge]];
    for (let colour = 0; colour < this.colourCount; colour++) {
      const [here, there] = [this.has(from, colour), this.has(to, colour)];
      if (this.isTidy) {
        search.requireCount(NEVER_JUST_TWO, yes(edge), here, there, NONE);
      } else {
        search.require([no(edge), not(here), there]);
        search.require([no(edge), here, not(there)]);
      }
    }
    if (!this.isTidy) return;
    // A sharp turn has a short cut, whatever its colour.
    for (const other of graph.edgesAt(from)) {
      const third = graph.edgeBetween(graph.otherEnd(other, from), to);
      if (third === NONE) continue;
      if (other > edge) search.require([no(edge), no(other)]);
      if (third > edge) search.require([no(edge), no(third)]);
    }
  }

  /** A path that could go by an empty cell with a higher number, in place of this one, does so. */
  private requirePushedOn(): void {
    for (const [first, second, other] of waysRound(this.graph))
      if (!this.labels[other]) this.search.require([no(first), no(second), this.isUsed(other)]);
  }

  protected objectToLoop(): BrokenClause {
    const isCovered = this.board.cover && !this.isTidy;
    return isCovered ? this.demandOpening([]) : this.setAside(this.loop, false);
  }

  /** Shared colours can let two numbers meet, so each path is followed to its end. */
  judge(): BrokenClause {
    const { graph, labels, walked } = this;
    const all = new IntList();
    for (const [start] of pairsOf(this.board)) {
      let cell = start;
      walked.clear();
      for (
        let edge = this.lineOnFrom(cell, NONE);
        edge !== NONE;
        edge = this.lineOnFrom(cell, edge)
      ) {
        walked.push(edge);
        all.push(edge);
        cell = graph.otherEnd(edge, cell);
      }
      if (labels[cell] !== labels[start]) return this.setAside(walked, false);
    }
    this.hasGap =
      this.isTidy && all.length + cluedCells(this.board).length / 2 < cellCount(this.board);
    return this.setAside(all, true);
  }
}

/**
 * Short cuts and pushes make any solution tidy, and leave a cell empty unless they change nothing. So if no tidy solution
 * has an empty cell, the tidy solutions are all that there are. That holds in any graph. Undefined if it does not settle the matter.
 */
export function searchTidily(board: Board, budget: Budget): SearchResult | undefined {
  if (colourCountOf(board) * 2 < cluedCells(board).length) return undefined;
  const model = new PairModel(board, true, undefined);
  const result = model.solve(budget);
  return model.hasGap || result.verdict === 'unknown' ? undefined : result;
}

/** Tidying may move a given line, so it is tried only on a bare board. */
export function searchByClauses(board: Board, budget: Budget, given?: Marks): SearchResult {
  const tidy = given ? undefined : searchTidily(board, budget.share(budget.left / 2));
  return tidy ?? new PairModel(board, false, given).solve(budget);
}
