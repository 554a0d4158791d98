import { signal } from '@preact/signals';
import { NONE } from '../../core/lattice.ts';
import type { Marks } from '../../core/marks.ts';
import type { Refusal } from '../../core/frontend.ts';
import { vertexPoint } from '../../core/shapes.ts';
import { vertexOfCell } from '../../core/geometry.ts';
import { Speech } from '../../game/speech.ts';
import { Stroke } from '../../game/stroke.ts';
import { announce } from '../announcer.tsx';
import { playSound } from '../sound.ts';
import type { Table } from './table.ts';

/**
 * The keyboard's place on the board, and its pen. While the pen is down, steps make one stroke, so that
 * backing up retracts as it does under a finger; but each step is saved, and undone, on its own.
 */
export class Cursor {
  readonly vertex = signal(0);
  readonly isDown = signal(false);
  readonly isShown = signal(false);
  private readonly table: Table;
  private stroke: Stroke | undefined;
  private isStepping = false;
  /** The number last jumped to. Among dots, the cursor alone does not say which. */
  private cell = NONE;

  constructor(table: Table) {
    this.table = table;
  }

  /** After the board or the tool has changed by other means. Where the line has a tip, the pen rests on it. */
  reset(): void {
    if (this.isStepping) return;
    const { tip } = this;
    this.stroke = undefined;
    this.isDown.value = tip !== undefined;
    if (tip !== undefined) this.vertex.value = tip;
    else if (this.vertex.peek() >= (this.table.session.game?.board.lattice.vertexCount ?? 0))
      this.vertex.value = 0;
  }

  show(): void {
    if (this.isShown.peek()) return;
    this.isShown.value = true;
    this.where();
  }

  hide(): void {
    this.isShown.value = false;
  }

  where(): void {
    this.say(`Pen ${this.isDown.peek() ? 'down' : 'up'}.`);
  }

  /** `reverses` draws with the pen up, or moves with it down. */
  step(direction: number, reverses: boolean): void {
    const { game } = this.table.session;
    if (!game) return;
    if (this.isDown.peek() !== reverses && this.table.scene) {
      this.draw((stroke) => stroke.steer(direction), this.isDown.peek());
      return;
    }
    const next = game.board.lattice.neighbours[this.vertex.peek() * 4 + direction];
    if (next === NONE) return this.say('The board ends here.');
    this.say(this.moveTo(next));
  }

  retract(): void {
    if (this.stroke || this.tip !== undefined)
      this.draw((stroke) => stroke.retract(), this.isDown.peek());
  }

  togglePen(): void {
    const { tip } = this;
    const { scene } = this.table;
    if (!scene) return;
    this.stroke = undefined;
    if (this.isDown.peek()) {
      this.isDown.value = false;
      return this.say('Pen up.');
    }
    // Off the line, the pen has nowhere to come down but at its tip.
    if (tip !== undefined && this.open(this.vertex.peek())?.tip === undefined)
      this.vertex.value = tip;
    this.draw(() => undefined, true, 'Pen down.', this.vertex.peek());
  }

  toRowEnd(isLast: boolean): void {
    const lattice = this.table.session.game?.board.lattice;
    if (lattice)
      this.say(
        this.moveTo(
          lattice.vertexAt(lattice.row(this.vertex.peek()), isLast ? lattice.columns - 1 : 0),
        ),
      );
  }

  readRow(): void {
    announce(this.speech?.row(this.vertex.peek()) ?? '');
  }

  /** To the next number still to do, or the one before. */
  jump(backward: boolean): void {
    const { speech } = this;
    const board = this.table.session.game?.board;
    if (!speech || !board) return;
    const cells = backward ? speech.unfinished.toReversed() : speech.unfinished;
    if (cells.length === 0) return announce('Every number is done.');
    const here = this.vertex.peek();
    const index = cells.findIndex(
      (cell) =>
        vertexOfCell(board, cell) === here &&
        (cell === this.cell || board.genre.linesJoin === 'cells'),
    );
    const isAhead = (cell: number): boolean =>
      backward ? vertexOfCell(board, cell) < here : vertexOfCell(board, cell) >= here;
    // A line's numbers go in their own order; others go on from the cursor.
    this.cell =
      index >= 0
        ? cells[(index + 1) % cells.length]
        : ((this.table.frontend.gestures.tip ? undefined : cells.find(isAhead)) ?? cells[0]);
    announce(`${this.moveTo(vertexOfCell(board, this.cell))} ${speech.cell(this.cell)}`);
  }

  private get tip(): number | undefined {
    const { scene } = this.table;
    return scene && this.table.gesturesFor().tip?.(scene);
  }

  private get speech(): Speech | undefined {
    const { game } = this.table.session;
    return (
      game &&
      new Speech(
        this.table.frontend,
        game.board,
        this.table.adviser.tour.peek()?.marks ?? game.history.marks,
      )
    );
  }

  /** Returns what there is to say of the pen. */
  private moveTo(vertex: number): string {
    this.stroke = undefined;
    this.place(vertex);
    if (!this.isDown.peek() || this.tip !== undefined) return '';
    this.isDown.value = false;
    return 'Pen up.';
  }

  private place(vertex: number): void {
    const board = this.table.session.game?.board;
    this.vertex.value = vertex;
    this.isShown.value = true;
    if (board) this.table.viewport?.bringIntoView(vertexPoint(board, vertex));
  }

  private open(vertex: number): Stroke | undefined {
    const { scene } = this.table;
    return (
      scene && new Stroke(this.table.gesturesFor(), scene, vertexPoint(scene.board, vertex), 0)
    );
  }

  private draw(
    move: (stroke: Stroke) => void,
    staysDown: boolean,
    remark: string = '',
    from: number = this.tip ?? this.vertex.peek(),
  ): void {
    const { table } = this;
    const stroke = this.stroke ?? this.open(from);
    if (!stroke || table.pen.isDown) return;
    stroke.refusal = stroke.tip === undefined ? stroke.refusal : undefined;
    const cannotBegin = stroke.refusal !== undefined;
    if (!cannotBegin) move(stroke);
    this.commit(stroke.marks, stroke.anchor, stroke.refusal);
    const { tip } = this;
    // Once a pair is joined, the next arrow is on its way to another number, and must not undo the join.
    const isJoined = stroke.isComplete;
    const ends = cannotBegin || isJoined || table.won.peek();
    this.stroke = !ends && tip === undefined ? stroke : undefined;
    this.isDown.value = staysDown && !ends;
    this.place(tip ?? stroke.tip ?? from);
    this.say(stroke.refusal?.refused ?? (isJoined && staysDown ? 'Joined. Pen up.' : remark));
  }

  private commit(marks: Marks, anchor: number, refusal: Refusal | undefined): void {
    const { table } = this;
    const before = table.session.game?.history;
    this.isStepping = true;
    table.play(marks, anchor);
    this.isStepping = false;
    table.pen.refuse(refusal);
    if (table.session.game?.history !== before && !table.won.peek()) playSound('draw');
  }

  private say(remark: string): void {
    announce(`${remark} ${this.speech?.position(this.vertex.peek()) ?? ''}`);
  }
}
