import type { Random } from '../../../core/random.ts';
import { NONE } from '../../../grid/graph.ts';
import type { SquareGrid } from '../../../grid/square.ts';
import { randomCover, reverseBetween } from '../../shared/making/full-path.ts';
import { SHORTEST_PATH } from '../../shared/pieces.ts';

const ODDS_OF_WORSE = 0.06;

function shortfall(length: number): number {
  return Math.max(0, SHORTEST_PATH - length);
}

/** Paths that cover the board, reworked until none is too short and none touches itself. */
export class Weave {
  readonly paths: number[][];
  /** Places where a path touches itself, plus the cells that short paths lack. */
  private faults = 0;
  private readonly graph: SquareGrid;
  private readonly random: Random;
  private readonly oddsOfWorse: number;
  private readonly owner: Int32Array;

  /** Begins with some paths that cover the graph, or with so many random ones. */
  constructor(
    graph: SquareGrid,
    start: number | readonly (readonly number[])[],
    random: Random,
    oddsOfWorse: number = ODDS_OF_WORSE,
  ) {
    const { vertexCount, from, to } = graph;
    this.graph = graph;
    this.random = random;
    this.oddsOfWorse = oddsOfWorse;
    this.paths =
      typeof start === 'number'
        ? randomCover(graph, start, random)
        : start.map((path) => [...path]);
    this.owner = new Int32Array(vertexCount);
    this.paths.forEach((path, index) => {
      for (const cell of path) this.owner[cell] = index;
      this.faults += shortfall(path.length) - (path.length - 1);
    });
    this.faults += from.filter(
      (cell, edge) => graph.isOpen(edge) && this.owner[cell] === this.owner[to[edge]],
    ).length;
  }

  /** Anneals for at most so many moves. Returns whether every fault is gone. */
  mend(moves: number): boolean {
    for (; moves > 0 && this.faults > 0; moves--) this.move();
    return this.faults === 0;
  }

  /** Makes some moves even if there is no fault. */
  stir(moves: number): void {
    for (; moves > 0; moves--) this.move();
  }

  /** A path's end steps onto a neighbouring cell, and takes over one half of the path there. */
  private move(): void {
    const { paths, owner, random } = this;
    const choice = Math.floor(random.fraction() * paths.length * 16);
    const taker = choice >> 4;
    const path = paths[taker];
    const atStart = (choice & 4) !== 0;
    const cell = this.graph.neighbours[path[atStart ? 0 : path.length - 1] * 4 + (choice & 3)];
    if (cell === NONE) return;
    const giver = owner[cell];
    const other = paths[giver];
    const index = other.indexOf(cell);
    if (giver === taker) {
      if (atStart) reverseBetween(path, 0, index - 1);
      else reverseBetween(path, index + 1, path.length - 1);
      return;
    }

    const takesTail = (choice & 8) !== 0;
    const first = takesTail ? index : 0;
    const count = takesTail ? other.length - index : index + 1;
    if (count === other.length) return;
    const change =
      this.touchesGained(other, first, count, taker) +
      shortfall(path.length + count) -
      shortfall(path.length) +
      shortfall(other.length - count) -
      shortfall(other.length);
    if (change > 0 && change > random.tolerance(this.oddsOfWorse)) return;

    const taken = other.splice(first, count);
    if (!takesTail) taken.reverse();
    if (atStart) path.reverse();
    path.push(...taken);
    for (const each of taken) owner[each] = taker;
    this.faults += change;
  }

  /** One line is cut and one is drawn, so the change in touches is the change in neighbours of one path. */
  private touchesGained(
    path: readonly number[],
    first: number,
    count: number,
    taker: number,
  ): number {
    const { owner, graph } = this;
    const giver = owner[path[first]];
    let gained = 0;
    for (let index = first; index < first + count; index++) owner[path[index]] = NONE;
    for (let index = first; index < first + count; index++) {
      for (let at = path[index] * this.graph.stride, end = at + this.graph.stride; at < end; at++) {
        const neighbour = graph.neighbours[at];
        if (neighbour !== NONE)
          gained += Number(owner[neighbour] === taker) - Number(owner[neighbour] === giver);
      }
    }
    for (let index = first; index < first + count; index++) owner[path[index]] = giver;
    return gained;
  }
}
