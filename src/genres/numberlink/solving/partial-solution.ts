import { walledGraph, type FlatBoard } from '../../../core/board.ts';
import { CROSS, LINE, UNKNOWN, type Marks } from '../../../core/marks.ts';
import { Marking } from '../../../engine/marking.ts';
import { NONE } from '../../../grid/graph.ts';
import { DOWN, LEFT, RIGHT, UP, type FlatGrid } from '../../../grid/square.ts';
import { pairLabels } from '../pairs.ts';

/** Which solutions a search admits. */
export interface Scope {
  readonly cover: boolean;
  /**
   * The bends that must be tight, each named by the first of its two directions, clockwise. A bend
   * is tight when the cell inside it is a number or bends the same way. If any are listed, no path
   * may touch itself either.
   */
  readonly tightBends: readonly number[];
}

/** Nearly every published solution is of this kind. It is quick to find, but proves nothing. */
export const NEAT: Scope = { cover: true, tightBends: [UP, RIGHT, DOWN, LEFT] };

/** A partly drawn Numberlink that draws whatever its marks force, and can be undone. */
export class PartialSolution extends Marking {
  readonly labels: Int32Array;
  declare readonly graph: FlatGrid;
  private readonly cover: boolean;
  private readonly tidy: boolean;
  /** Indexed by `cell * 4 + bend`: the cell inside a bend that must itself bend, or NONE. */
  private readonly follower: Int32Array;

  constructor(board: FlatBoard, scope: Scope) {
    const graph = walledGraph(board);
    super(graph);
    this.cover = scope.cover;
    this.tidy = scope.tightBends.length > 0;
    this.labels = pairLabels(board);
    this.fragments.label.set(this.labels);
    this.follower = new Int32Array(graph.vertexCount * 4).fill(NONE);
    const bends = scope.tightBends.reduce((set, bend) => set | (1 << bend), 0);
    for (let cell = 0; cell < graph.vertexCount; cell++) this.describe(cell, bends);
  }

  private describe(cell: number, tightBends: number): void {
    const { graph } = this;
    this.wanted[cell] = this.labels[cell]
      ? 1
      : graph.degrees[cell] === 0 && graph.isHole(cell)
        ? 0
        : 2;
    for (let bend = 0; bend < 4; bend++) {
      const inside = (tightBends >> bend) & 1 ? graph.diagonal(cell, bend) : NONE;
      if (inside !== NONE && !this.labels[inside]) this.follower[cell * 4 + bend] = inside;
    }
  }

  /** Draws what the bare board and the given marks force. Like every move here, false means a dead end. */
  begin(given: Marks | undefined): boolean {
    for (let cell = 0; cell < this.graph.vertexCount; cell++) {
      if (!this.fillCell(cell) || !this.guardEnd(cell)) return false;
    }
    return (
      (given?.every((mark, edge) => mark === UNKNOWN || this.set(edge, mark)) ?? true) &&
      this.settle()
    );
  }

  choose(edge: number, mark: number): boolean {
    return this.set(edge, mark) && this.settle();
  }

  private set(edge: number, mark: number): boolean {
    const present = this.markOf(edge);
    if (present !== UNKNOWN) return present === mark;
    if (mark === LINE) {
      const from = this.graph.from[edge];
      const to = this.graph.to[edge];
      const { wanted } = this;
      const { label, mate } = this.fragments;
      if (wanted[from] === 0 || wanted[to] === 0 || mate[from] === to) return false;
      if (label[from] !== label[to] && label[from] !== 0 && label[to] !== 0) return false;
      this.join(edge);
    }
    this.record(edge, mark);
    return true;
  }

  private settle(): boolean {
    while (this.settled < this.length) {
      const edge = this.trail[this.settled++];
      const from = this.graph.from[edge];
      const to = this.graph.to[edge];
      this.work++;
      if (!this.fillCell(from) || !this.fillCell(to)) return false;
      if (this.marks[edge] !== LINE) continue;
      const end = this.joinedEnd[edge];
      if (this.wanted[end] > 0 && !this.guardEnd(end)) return false;
      const other = this.fragments.mate[end];
      if (!this.guardEnd(other)) return false;
      if (this.tidy && !this.keepTidy(from, to)) return false;
    }
    return true;
  }

  /** A full cell crosses its other edges, and a cell with just enough takes them all. */
  private fillCell(cell: number): boolean {
    const wanted = this.wanted[cell];
    const unknown = this.unknown[cell];
    if (wanted > 0 && unknown > wanted) return true;
    const mayStayEmpty = wanted === 2 && !this.cover;
    if (unknown < wanted && !mayStayEmpty) return false;
    if (unknown === 0 || (mayStayEmpty && unknown === 2)) return true;
    const mark = wanted === unknown ? LINE : CROSS;
    for (let at = cell * 4; at < cell * 4 + 4; at++) {
      const edge = this.graph.edges[at];
      if (this.markOf(edge) === UNKNOWN && !this.set(edge, mark)) return false;
    }
    return true;
  }

  /** An end may not join its own other end, nor an end of another pair. */
  private guardEnd(end: number): boolean {
    if (this.wanted[end] === 0) return true;
    const { label, mate } = this.fragments;
    for (let at = end * 4; at < end * 4 + 4; at++) {
      const neighbour = this.graph.neighbours[at];
      if (neighbour === NONE || this.wanted[neighbour] === 0) continue;
      const edge = this.graph.edges[at];
      if (this.marks[edge] === LINE) continue;
      if (mate[end] === neighbour) {
        if (this.tidy) return false;
        this.set(edge, CROSS);
      } else if (label[end] !== 0 && label[neighbour] !== 0) {
        if (label[end] !== label[neighbour]) this.set(edge, CROSS);
        else if (this.tidy) return this.set(edge, LINE);
      }
    }
    return true;
  }

  private keepTidy(from: number, to: number): boolean {
    const { edges } = this.graph;
    const direction = this.graph.neighbours[from * 4 + RIGHT] === to ? RIGHT : DOWN;
    for (let turn = 1; turn < 4; turn += 2) {
      const side = (direction + turn) & 3;
      const beside = this.graph.neighbours[from * 4 + side];
      if (beside === NONE) continue;
      if (
        !this.forbidUTurn(
          edges[from * 4 + side],
          edges[to * 4 + side],
          edges[beside * 4 + direction],
        )
      )
        return false;
      if (!this.tighten(from, direction, side) || !this.tighten(to, direction ^ 2, side))
        return false;
    }
    return true;
  }

  /** Given the other three edges of a 2×2 block that has a line, allows one more at most. A path may turn around a wall. */
  private forbidUTurn(first: number, second: number, third: number): boolean {
    const { marks } = this;
    if (second === NONE || third === NONE) return true;
    if (marks[first] === LINE) return this.set(second, CROSS) && this.set(third, CROSS);
    if (marks[second] === LINE) return this.set(first, CROSS) && this.set(third, CROSS);
    if (marks[third] === LINE) return this.set(first, CROSS) && this.set(second, CROSS);
    return true;
  }

  /** A cell has a line in one direction. A bend to the side must run on diagonally to a number. */
  private tighten(cell: number, direction: number, side: number): boolean {
    const { edges } = this.graph;
    const bend = ((direction + 1) & 3) === side ? direction : side;
    const turning = edges[cell * 4 + side];
    let inside = this.follower[cell * 4 + bend];
    if (inside === NONE || this.marks[turning] === CROSS) return true;
    if (this.marks[turning] === LINE) {
      return (
        this.set(edges[inside * 4 + direction], LINE) && this.set(edges[inside * 4 + side], LINE)
      );
    }
    for (; inside !== NONE; inside = this.follower[inside * 4 + bend]) {
      if (
        this.markOf(edges[inside * 4 + direction]) === CROSS ||
        this.markOf(edges[inside * 4 + side]) === CROSS
      ) {
        return this.set(turning, CROSS);
      }
    }
    return true;
  }
}
