import { BLANK, cluedCells, type Board } from '../../../core/board.ts';
import type { Budget } from '../../../core/budget.ts';
import type { Symmetry } from '../../../core/genre.ts';
import type { Random } from '../../../core/random.ts';
import { cellOrbit } from '../../../core/symmetry.ts';
import { NONE } from '../../../grid/graph.ts';
import { backbite } from '../../shared/making/full-path.ts';
import { flip } from './flip.ts';

/** A Thread in the making. Numbers are fixed to cells, the path's ends among them, and take their values from the path. */
export interface Arrangement {
  readonly path: readonly number[];
  readonly places: readonly number[];
}

/** For places that may move: their symmetry, and how many there are. The symmetry must allow that many. */
export interface Freedom {
  readonly symmetry: Symmetry;
  readonly count: number;
}

/** The shares of moves that carry an end elsewhere, and that move a number where that is allowed. The rest flip a block of the path. */
const END_MOVES = 0.15;
const NUMBER_MOVES = 0.2;
/** A stride through the path that comes to every cell, being a prime larger than any board. */
const SCATTER = 10_007;
/** How often a move to a plain place is turned down. */
const SHUNNING = 0.7;
const MOST_BACKBITES = 8;
const FITTING_MOVES_PER_CELL = 80;
const ODDS_OF_WORSE_FIT = 0.1;

/** Makes and varies arrangements that keep a board's walls and its given numbers. */
export class Arranger {
  private readonly board: Board;
  private readonly given: readonly number[];
  private readonly orbits: readonly (readonly number[])[];
  private readonly random: Random;
  private readonly freedom: Freedom | undefined;

  constructor(board: Board, random: Random, freedom?: Freedom) {
    this.board = board;
    this.given = cluedCells(board);
    this.orbits = Array.from(board.clues.keys(), (cell) =>
      cellOrbit(board, freedom?.symmetry ?? 'none', cell),
    );
    this.random = random;
    this.freedom = freedom;
  }

  /** Writes an arrangement's numbers over some clues. */
  number({ path, places }: Arrangement, clues: Int32Array): void {
    clues.fill(BLANK);
    for (const cell of places) clues[cell] = 0;
    let number = 0;
    for (const cell of path) if (clues[cell] === 0) clues[cell] = ++number;
  }

  /** Reworks a path until it fits the board, and these places unless they are free. Undefined if it never does. */
  first(
    places: readonly number[],
    start: readonly number[],
    budget?: Budget,
  ): Arrangement | undefined {
    const {
      board: { graph },
      random,
    } = this;
    let path = start;
    let faults = this.faultsOf({ path, places });
    for (let moves = FITTING_MOVES_PER_CELL * path.length; faults > 0 && moves > 0; moves--) {
      const varied = random.chance(0.5)
        ? this.bitten(path)
        : flip(graph, path, random.below(path.length), random);
      budget?.spend(path.length >> 2);
      const found = varied === path ? Infinity : this.faultsOf({ path: varied, places });
      if (found <= faults + random.tolerance(ODDS_OF_WORSE_FIT)) [path, faults] = [varied, found];
    }
    if (faults > 0) return undefined;
    return this.freedom ? this.withPlaces(path, [], this.freedom) : { path, places };
  }

  /** Changes the path or a number, near a cell. Undefined if the change does not fit. */
  vary(arrangement: Arrangement, around: number): Arrangement | undefined {
    const {
      board: { graph },
      random,
      freedom,
    } = this;
    const { path, places } = arrangement;
    const cell = this.cellNear(around);
    const choice = random.fraction();
    if (freedom && choice < NUMBER_MOVES) {
      if (this.isPlain(cell, places) && random.chance(SHUNNING)) return undefined;
      const gone = this.orbits[random.pick(places)];
      if (places.includes(cell) || gone.includes(path[0]) || gone.includes(path[path.length - 1]))
        return undefined;
      return this.withPlaces(
        path,
        [cell, ...places.filter((place) => !gone.includes(place))],
        freedom,
      );
    }
    const varied =
      choice > 1 - END_MOVES
        ? this.withOtherEnds(arrangement)
        : flip(graph, path, path.indexOf(cell), random);
    if (varied === path || this.faultsOf({ path: varied, places }) > 0) return undefined;
    if (!freedom || choice <= 1 - END_MOVES) return { path: varied, places };
    const oldEnds = [path[0], path[path.length - 1]].flatMap((end) => this.orbits[end]);
    return this.withPlaces(
      varied,
      [...places.filter((place) => !oldEnds.includes(place)), ...oldEnds],
      freedom,
    );
  }

  /** Gives places to a path's ends, to as many of the wanted cells as fit, and to others if those are too few. */
  private withPlaces(
    path: readonly number[],
    wanted: readonly number[],
    { count }: Freedom,
  ): Arrangement | undefined {
    const places: number[] = [];
    const add = (cell: number, limit: number): void => {
      const orbit = places.includes(cell) ? [] : this.orbits[cell];
      if (places.length + orbit.length <= limit) places.push(...orbit);
    };
    for (const end of [path[0], path[path.length - 1]]) add(end, Infinity);
    for (const cell of wanted) add(cell, count);
    const start = this.random.below(path.length);
    for (let tries = 0; places.length < count && tries < path.length; tries++)
      add(path[(start + tries * SCATTER) % path.length], count);
    return places.length === count ? { path, places } : undefined;
  }

  /** Setters seldom put a number along the border or beside another, unless a wall frames it. */
  private isPlain(cell: number, places: readonly number[]): boolean {
    const { graph, walls } = this.board;
    const edges = graph.edgesAt(cell);
    if (edges.some((edge) => walls.includes(edge))) return false;
    return (
      edges.length === (graph.stride >> 1) + 1 ||
      edges.some((edge) => places.includes(graph.otherEnd(edge, cell)))
    );
  }

  private bitten(path: readonly number[]): number[] {
    const bitten = [...path];
    backbite(this.board.graph, bitten, this.random);
    return bitten;
  }

  /** Where places are fixed, an end may need several steps to reach another. */
  private withOtherEnds({ path, places }: Arrangement): readonly number[] {
    const bitten = this.bitten(path);
    const isOnPlaces = (): boolean =>
      places.includes(bitten[0]) && places.includes(bitten[bitten.length - 1]);
    for (let bites = 1; !this.freedom && bites < MOST_BACKBITES && !isOnPlaces(); bites++)
      backbite(this.board.graph, bitten, this.random);
    return this.random.chance(0.1) ? bitten.toReversed() : bitten;
  }

  wallsCrossed(path: readonly number[]): number {
    const { graph, walls } = this.board;
    let crossed = 0;
    for (const wall of walls) {
      const at = path.indexOf(graph.from[wall]);
      crossed += Number(
        path[at + 1] === graph.to[wall] || (at > 0 && path[at - 1] === graph.to[wall]),
      );
    }
    return crossed;
  }

  /** The walls that a path crosses, its ends that are on no fixed place, and how far off the given numbers are. */
  private faultsOf({ path, places }: Arrangement): number {
    const { clues } = this.board;
    let faults = this.wallsCrossed(path);
    if (this.freedom) return faults;
    faults += [path[0], path[path.length - 1]].filter((end) => !places.includes(end)).length;
    const stops = this.given.length > 0 ? path.filter((cell) => places.includes(cell)) : [];
    return this.given.reduce(
      (sum, cell) => sum + Math.abs(stops.indexOf(cell) + 1 - clues[cell]),
      faults,
    );
  }

  private cellNear(cell: number): number {
    const { neighbours, stride } = this.board.graph;
    for (let steps = this.random.below(4); steps > 0; steps--) {
      const next = neighbours[cell * stride + this.random.below(stride)];
      if (next !== NONE) cell = next;
    }
    return cell;
  }
}
