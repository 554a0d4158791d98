import { signal } from '@preact/signals';
import { isOnBoard } from '../../core/geometry.ts';
import { LINE, type Marks } from '../../core/marks.ts';
import type { Refusal } from '../../core/player.ts';
import { vertexPoint, type Point } from '../../core/shapes.ts';
import { Stroke } from '../../game/stroke.ts';
import { playSound } from '../sound.ts';
import type { Table } from './table.ts';

/** The stroke in progress. It reaches the history only when it ends. */
export class Pen {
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

  press(point: Point, slop: number, tool?: number): void {
    const { scene, player } = this.table;
    if (!scene || this.stroke || !isOnBoard(scene.board, point)) return;
    this.refusal.value = undefined;
    this.stroke = new Stroke(player.gestures, { ...scene, tool: tool ?? scene.tool }, point, slop);
    this.show();
  }

  moveTo(point: Point): void {
    this.stroke?.moveTo(point);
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

  /** Draws from the line's tip by key. Returns false in a genre that has no such tip. */
  fromTip(move: (stroke: Stroke) => void): boolean {
    const { scene, player } = this.table;
    if (!scene || !player.gestures.tip || this.stroke) return false;
    this.refusal.value = undefined;
    this.stroke = new Stroke(
      player.gestures,
      scene,
      vertexPoint(scene.board, player.gestures.tip(scene)),
      0,
    );
    move(this.stroke);
    this.release();
    return true;
  }

  private show(): void {
    const { stroke } = this;
    const { session } = this.table;
    if (!stroke || !session.game) return;
    if (stroke.refusal !== this.refusal.peek()?.cause) {
      this.refusal.value = stroke.refusal && { count: ++this.refusals, cause: stroke.refusal };
      if (stroke.refusal) playSound('refuse');
    }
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
