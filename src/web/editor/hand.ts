import { signal } from '@preact/signals';
import { BLANK } from '../../core/board.ts';
import { isOnBoard, nearestEdge } from '../../core/geometry.ts';
import { NONE } from '../../core/lattice.ts';
import { LINE, UNKNOWN, type Marks } from '../../core/marks.ts';
import type { Point } from '../../core/shapes.ts';
import { Stroke } from '../../game/stroke.ts';
import { EDGE_GESTURES } from '../../genres/shared/edge-gestures.ts';
import type { Hand } from '../board/pointers.ts';
import type { Desk } from './desk.ts';

export type EditTool = 'clues' | 'walls' | 'solution';

/** What the pointer does in the editor: it places and moves numbers, puts up walls, or draws. */
export class SettersHand implements Hand {
  readonly tool = signal<EditTool>('clues');
  /** The lines while a stroke is under way. */
  readonly marks = signal<Marks | undefined>(undefined);
  /** The keyboard's place, which a tap moves too. */
  readonly spot = signal({ row: 0, column: 0 });
  private readonly desk: Desk;
  private held:
    | { readonly start: Point; readonly erases: boolean; readonly stroke?: Stroke; last: Point }
    | undefined;

  constructor(desk: Desk) {
    this.desk = desk;
  }

  get isDown(): boolean {
    return this.held !== undefined;
  }

  get picksEdges(): boolean {
    return this.tool.peek() !== 'clues';
  }

  press(start: Point, slop: number, erases: boolean): void {
    const { board, marks } = this.desk.sketch.peek();
    if (!isOnBoard(board, start)) return;
    const stroke =
      this.tool.peek() === 'solution'
        ? new Stroke(EDGE_GESTURES, { board, marks, tool: LINE, anchors: [] }, start, slop, false)
        : undefined;
    this.held = { start, last: start, erases, stroke };
  }

  moveThrough(points: readonly Point[]): void {
    const { held } = this;
    if (!held) return;
    for (const point of points) held.stroke?.moveTo(point);
    held.last = points[points.length - 1];
    this.marks.value = held.stroke?.marks;
  }

  release(): void {
    const { held, desk } = this;
    const { board } = desk.sketch.peek();
    if (!held) return;
    held.stroke?.release();
    this.finish();
    if (held.stroke) return;
    if (this.tool.peek() === 'walls') return this.toggleEdge(nearestEdge(board, held.start));
    const [from, to] = [held.start, held.last].map((point) => this.cellAt(point));
    this.spot.value = { row: Math.floor(to / board.width), column: to % board.width };
    if (from === to) this.place(from, held.erases ? BLANK : undefined);
    else
      desk.changeBoard({
        clues: board.clues.with(from, board.clues[to]).with(to, board.clues[from]),
      });
  }

  finish(): void {
    const marks = this.held?.stroke?.marks;
    this.cancel();
    if (marks) this.draw(marks);
  }

  cancel(): void {
    this.held = this.marks.value = undefined;
  }

  /** With no number, does what a tap does. */
  place(cell: number, number?: number): void {
    const { desk } = this;
    desk.changeBoard({ clues: desk.frontend.place(desk.sketch.peek().board, cell, number) });
  }

  /** A wall or a line, by the tool in hand. Either takes the other's place. */
  toggleEdge(edge: number): void {
    const { board, marks } = this.desk.sketch.peek();
    if (edge === NONE) return;
    if (this.tool.peek() !== 'walls')
      return this.draw(marks.with(edge, marks[edge] === LINE ? UNKNOWN : LINE));
    const others = board.walls.filter((wall) => wall !== edge);
    const walls =
      others.length < board.walls.length
        ? others
        : [...others, edge].toSorted((first, second) => first - second);
    this.desk.change({ board: { ...board, walls }, marks: marks.with(edge, UNKNOWN) });
  }

  private draw(marks: Marks): void {
    const { board } = this.desk.sketch.peek();
    this.desk.change({
      board: { ...board, walls: board.walls.filter((wall) => marks[wall] !== LINE) },
      marks,
    });
  }

  private cellAt({ x, y }: Point): number {
    const { width, height } = this.desk.sketch.peek().board;
    const within = (at: number, count: number): number =>
      Math.min(Math.max(Math.floor(at), 0), count - 1);
    return within(y, height) * width + within(x, width);
  }
}
