import { signal } from '@preact/signals';
import { isOnBoard } from '../../core/geometry.ts';
import { LINE, type Marks } from '../../core/marks.ts';
import type { Refusal } from '../../core/frontend.ts';
import type { Point } from '../../core/shapes.ts';
import { Stroke } from '../../game/stroke.ts';
import type { Hand } from '../board/pointers.ts';
import { playSound } from '../sound.ts';
import type { Table } from './table.ts';
import { markOf } from './tools.ts';

/** The stroke in progress. It reaches the history only when it ends. */
export class Pen implements Hand {
  readonly marks = signal<Marks | undefined>(undefined);
  /** The count tells one refusal from the next of the same kind, so that each gets its nudge. */
  readonly refusal = signal<{ readonly count: number; readonly cause: Refusal } | undefined>(
    undefined,
  );
  private readonly table: Table;
  private stroke: Stroke | undefined;
  private refusals = 0;
  private startedClock = false;

  constructor(table: Table) {
    this.table = table;
  }

  get isDown(): boolean {
    return this.stroke !== undefined;
  }

  get picksEdges(): boolean {
    return this.table.gesturesFor().tap !== undefined;
  }

  press(point: Point, slop: number, isSecondary: boolean): void {
    const tool = isSecondary ? 'cross' : this.table.tool.peek();
    const { scene } = this.table;
    if (!scene || this.stroke || !isOnBoard(scene.board, point)) return;
    this.refusal.value = undefined;
    this.stroke = new Stroke(
      this.table.gesturesFor(tool),
      { ...scene, tool: markOf(tool) },
      point,
      slop,
    );
    this.show();
  }

  moveThrough(points: readonly Point[]): void {
    for (const point of points) this.stroke?.moveTo(point);
    this.show();
  }

  release(): void {
    this.stroke?.release();
    this.show();
    this.finish();
  }

  /** Keeps what has been drawn so far. */
  finish(): void {
    const { stroke } = this;
    this.stroke = undefined;
    this.startedClock = false;
    if (stroke) this.table.play(stroke.marks, stroke.anchor);
    this.marks.value = undefined;
  }

  /** Drops the stroke as though it had never begun. */
  cancel(): void {
    if (!this.stroke) return;
    this.stroke = undefined;
    this.marks.value = this.refusal.value = undefined;
    if (this.startedClock) this.table.session.cancelStart();
    this.startedClock = false;
  }

  /** Shows what has just stood in the way, or that nothing has. */
  refuse(cause: Refusal | undefined): void {
    this.refusal.value = cause && { count: ++this.refusals, cause };
    if (cause) playSound('refuse');
  }

  private show(): void {
    const { stroke } = this;
    const { session } = this.table;
    if (!stroke || !session.game) return;
    if (stroke.refusal !== this.refusal.peek()?.cause) this.refuse(stroke.refusal);
    const shown = this.marks.peek() ?? session.game.history.marks;
    if (stroke.marks === shown || stroke.marks.every((mark, edge) => mark === shown[edge])) return;
    this.marks.value = stroke.marks;
    playSound('draw');
    if (!session.game.started && stroke.marks.includes(LINE)) {
      this.startedClock = true;
      session.startClock();
    }
    if (stroke.wins) this.finish();
  }
}
