import { isSolved, type Board } from '../../core/board.ts';
import { nearestEdge, nearestVertex } from '../../core/geometry.ts';
import { differences, type Marks } from '../../core/marks.ts';
import {
  isRefusal,
  type Gestures,
  type Refusal,
  type StrokeContext,
  type Trail,
} from '../../core/presentation.ts';
import { neighbourToward } from '../../grid/bearings.ts';
import { NONE } from '../../grid/graph.ts';
import { toGrid } from '../../grid/locating.ts';
import { pointBetween, type Point } from '../../grid/polygons.ts';
import { DOWN, LEFT, RIGHT, SquareGrid, UP } from '../../grid/square.ts';
import { RouteMatcher, THRESHOLD } from './route-matcher.ts';

/** In cells. The path between two pointer samples is walked in pieces this long, so that fast equals slow. */
const PIECE = 0.05;
/** Coming this near a vertex is aiming at it. Passing further off only clips it. */
const AIMED = 0.35;
/** A drag that starts along an edge starts from the vertex behind it, unless it is nearly at the next. This is a share of the edge. */
const LEAD = 0.18;

/** One press, drag and release. On squares the tip steps after the pointer, and on a tiling a `RouteMatcher` finds its way. */
export class Stroke {
  marks: Marks;
  /** The latest thing in the way, until the stroke moves on. */
  refusal: Refusal | undefined;
  /** A stroke stops at the winning step, so that a finger that slides on cannot spoil it. */
  wins = false;
  private readonly gestures: Gestures;
  private readonly context: StrokeContext;
  private readonly board: Board;
  private readonly start: Point;
  /** How far a press may slide and still be a tap. */
  private readonly slop: number;
  private readonly stopsAtWin: boolean;
  /** The edges that it has changed, by when each last changed. */
  private readonly changed = new Set<number>();
  private trail: Trail = [];
  private pressed = NONE;
  private pointer: Point;
  private matcher: RouteMatcher | undefined;
  private hasStepped = false;
  private aimedAtTip = true;
  /** The pointer has gone where the trail could not, so the trail may not cut a corner to catch up. */
  private strayed = false;

  constructor(
    gestures: Gestures,
    context: StrokeContext,
    start: Point,
    slop: number,
    stopsAtWin: boolean = false,
  ) {
    this.stopsAtWin = stopsAtWin;
    this.gestures = gestures;
    this.context = context;
    this.board = context.board;
    this.marks = context.marks;
    this.start = this.pointer = start;
    this.slop = slop;
    if (!gestures.tap) this.begin(nearestVertex(context.board, start));
  }

  /** The vertex from which the trail runs. */
  get anchor(): number {
    return this.trail.at(0) ?? nearestVertex(this.board, this.start);
  }

  get order(): number[] {
    return [...this.changed];
  }

  /** Undefined if the stroke could not begin. */
  get tip(): number | undefined {
    return this.trail.at(-1);
  }

  get isComplete(): boolean {
    return this.gestures.isComplete?.(this.context, this.trail) ?? false;
  }

  moveTo(point: Point): void {
    const { graph } = this.board;
    let origin = this.start;
    if (this.pressed === NONE) {
      const { x, y } = this.start;
      const distance = Math.hypot(point.x - x, point.y - y);
      if (distance < this.slop) return;
      const edge = nearestEdge(this.board, this.start);
      const length = edge === NONE ? 1 : graph.distance(graph.from[edge], graph.to[edge]);
      const back = (LEAD * length) / distance;
      origin = { x: x - (point.x - x) * back, y: y - (point.y - y) * back };
      this.begin(nearestVertex(this.board, origin));
    }
    if (graph instanceof SquareGrid) return this.crossSquares(graph, point);
    this.matcher ??= new RouteMatcher(graph, this.start, origin);
    for (const route of this.matcher.moveTo(point)) if (!this.wins) this.trace(route);
  }

  /** Ends the stroke. A drag that never took an edge was meant as a tap. */
  release(): void {
    const { tap } = this.gestures;
    const edge = nearestEdge(this.board, this.start);
    if (!tap || this.hasStepped || this.refusal || edge === NONE) return;
    const result = tap(this.context, edge);
    if (isRefusal(result)) this.refusal = result;
    else this.marks = result;
  }

  /** Moves the tip one vertex in a direction, as an arrow key does. */
  steer(direction: number): void {
    this.stepTo(neighbourToward(this.board.graph, this.tip ?? this.anchor, direction));
  }

  /** Moves the tip to one of its neighbours. */
  stepTo(vertex: number): void {
    if (this.pressed === NONE) this.begin(this.anchor);
    this.adopt(this.stepped(this.trail, vertex));
  }

  retract(): void {
    if (this.trail.length > 1) this.adopt(this.trail.slice(0, -1));
  }

  private begin(vertex: number): void {
    this.pressed = vertex;
    this.adopt(this.gestures.begin(this.context, vertex));
    this.hasStepped = false;
  }

  private adopt(result: Trail | Refusal): void {
    if (isRefusal(result)) {
      if (result.refused !== this.refusal?.refused) this.refusal = result;
      return;
    }
    this.trail = result;
    this.change(this.gestures.draw(this.context, result, this.pressed));
    this.wins = this.stopsAtWin && isSolved(this.board, this.marks);
    this.refusal = undefined;
    this.hasStepped = true;
    this.aimedAtTip = this.strayed = false;
  }

  /** What a step cuts away goes before what it draws, and a step round a corner draws two edges. */
  private change(marks: Marks): void {
    const along = this.board.graph.edgesAlong(this.trail);
    const edges = differences(this.marks, marks);
    for (const edge of edges.toSorted((a, b) => along.lastIndexOf(a) - along.lastIndexOf(b))) {
      this.changed.delete(edge);
      this.changed.add(edge);
    }
    this.marks = marks;
  }

  private stepped(trail: Trail, next: number): Trail | Refusal {
    const tip = trail[trail.length - 1];
    if (next === NONE) return { refused: 'The board ends here.', vertices: [tip] };
    return next === trail.at(-2)
      ? trail.slice(0, -1)
      : this.gestures.extend(this.context, trail, next);
  }

  /** Takes as much of a route as the gestures allow. The matcher may have changed its mind about any part of it. */
  private trace(route: Trail): void {
    const { gestures, context } = this;
    const parting = route.findIndex((vertex, index) => vertex !== this.trail[index]);
    const shared = parting < 0 ? route.length : parting;
    if (shared === 0) this.begin(route[0]);
    else if (shared < this.trail.length) this.adopt(route.slice(0, shared));
    for (const vertex of route.slice(Math.max(shared, 1))) {
      const longer = gestures.extend(context, this.trail, vertex);
      this.adopt(longer);
      if (isRefusal(longer) || this.wins) return;
    }
  }

  private crossSquares(grid: SquareGrid, to: Point): void {
    const from = this.pointer;
    const pieces = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / PIECE);
    for (let piece = 1; piece <= pieces && this.trail.length > 0 && !this.wins; piece++) {
      this.follow(grid, toGrid(grid, pointBetween(from, to, piece / pieces)));
    }
    this.pointer = to;
  }

  private follow(grid: SquareGrid, { x, y }: Point): void {
    const tip = this.trail[this.trail.length - 1];
    const across = x - grid.column(tip);
    const down = y - grid.row(tip);
    const far = Math.max(Math.abs(across), Math.abs(down));
    const near = Math.min(Math.abs(across), Math.abs(down));
    if (far < AIMED) [this.aimedAtTip, this.strayed, this.refusal] = [true, false, undefined];
    if (far < THRESHOLD || far >= 1.5) return;

    const directions = [across > 0 ? RIGHT : LEFT, down > 0 ? DOWN : UP];
    const [main, side] = Math.abs(across) >= Math.abs(down) ? directions : directions.toReversed();
    const isDiagonal = near > 0.5;
    if (isDiagonal && this.strayed) return;
    const straight = this.stepped(this.trail, grid.neighbour(tip, main));
    const detour = isRefusal(straight)
      ? isDiagonal
        ? this.aroundCorner(grid, this.trail, side, main)
        : this.byOtherCorner(grid, main)
      : undefined;
    this.adopt(detour ?? straight);
    if (isRefusal(straight) && !detour && far > 1 - AIMED && near < AIMED) this.strayed = true;
  }

  private aroundCorner(
    grid: SquareGrid,
    trail: Trail,
    first: number,
    second: number,
  ): Trail | undefined {
    const step = (from: Trail | Refusal, direction: number): Trail | Refusal =>
      isRefusal(from) ? from : this.stepped(from, grid.neighbour(from[from.length - 1], direction));
    const result = step(step(trail, first), second);
    return isRefusal(result) ? undefined : result;
  }

  /** A diagonal move that only clipped the tip may have taken the wrong corner. */
  private byOtherCorner(grid: SquareGrid, direction: number): Trail | undefined {
    const trail = this.trail;
    if (this.aimedAtTip || this.strayed || trail.length < 2) return undefined;
    const last = grid.directionTo(trail[trail.length - 2], trail[trail.length - 1]);
    return last === direction
      ? undefined
      : this.aroundCorner(grid, trail.slice(0, -1), direction, last);
  }
}
