import { asSquare, CELLS } from '../../core/board.ts';
import { vertexOfCell } from '../../core/geometry.ts';
import { differences } from '../../core/marks.ts';
import { cellPoint, vertexPoint, type Shape } from '../../core/shapes.ts';
import { cursorShape } from '../../drawing/overlays.ts';
import { Speech } from '../../game/state/speech.ts';
import { NONE } from '../../grid/graph.ts';
import type { Point } from '../../grid/polygons.ts';
import { asSquareGrid, SquareGrid, squareGridOf } from '../../grid/square.ts';
import { contextFor, type InputTarget, type StrokeInput } from './config.ts';
import { Stroke } from './stroke.ts';

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'repeat' | 'timeStamp'>;
export type Command = (() => void) | undefined;

/** Digits typed this close together make one number. */
const PAUSE_MILLISECONDS = 900;

/**
 * The keyboard's place on the board, and its pen. While the pen is down, steps make one stroke, so that
 * backing up retracts as it does under a finger; but each step is a move of its own. It needs no DOM.
 */
export class Cursor {
  isDown = false;
  protected readonly target: InputTarget;
  private row = 0;
  private column = 0;
  private stroke: Stroke | undefined;
  /** The number last jumped to. Among dots, the cursor alone does not say which. */
  private jumpedTo = NONE;
  private typed = { number: 0, cell: NONE, at: 0 };

  constructor(target: InputTarget) {
    this.target = target;
  }

  /** Numbers go in cells, and lines between vertices. */
  get isOnCells(): boolean {
    const { board, input } = this.target.config();
    return input?.kind === 'cells' || board.genre.playsOn === CELLS;
  }

  get point(): Point {
    const { board } = this.target.config();
    return this.isOnCells ? cellPoint(board, this.place) : vertexPoint(board, this.place);
  }

  get shape(): Shape {
    return cursorShape(this.point, this.isOnCells, this.isDown);
  }

  /** A kind of cursor may have keys of its own, which come before the usual ones. */
  ownCommand?(press: KeyPress): Command;

  /** After the marks or the tool have changed by other means. Where the line has a tip, the pen rests on it. */
  reset(): void {
    const tip = this.tip;
    this.stroke = undefined;
    this.isDown = tip !== undefined;
    if (tip !== undefined) this.placeAt(tip);
  }

  /** Takes a cell or a vertex, whichever the cursor stands on. */
  placeAt(place: number): void {
    [this.row, this.column] = [this.grid.row(place), this.grid.column(place)];
  }

  /** Says what is at the cursor, after a remark. */
  say(remark: string = ''): void {
    const { speech, place } = this;
    this.target.announce(
      `${remark} ${this.isOnCells ? speech.cell(place) : speech.position(place)}`,
    );
  }

  sayWhere(): void {
    this.say(this.strokeInput ? `Pen ${this.isDown ? 'down' : 'up'}.` : '');
  }

  sayRow(): void {
    this.target.announce(this.speech.row(this.vertex));
  }

  /** With Shift, a step draws while the pen is up, and only moves while it is down. */
  step(direction: number, isShifted: boolean): void {
    const config = this.target.config();
    const { input } = config;
    const edge = this.grid.edgeFrom(this.place, direction);
    const taps = input?.kind === 'strokes' && input.shiftTaps && isShifted && !this.isDown;
    if (input?.kind === 'strokes' && !taps && this.isDown !== isShifted)
      return this.draw((stroke) => stroke.steer(direction), this.isDown);
    if (edge === NONE) return this.say('The board ends here.');
    const isOpen = asSquareGrid(config.board.graph).edgeFrom(this.vertex, direction) !== NONE;
    if (input?.kind === 'edges' && isShifted && isOpen) {
      input.onEdges([edge]);
      return this.say();
    }
    if (taps && isOpen) {
      const marks = input.gestures.tap?.(contextFor(config, input, input), edge);
      if (marks instanceof Uint8Array) this.target.commit(marks, this.vertex, [edge]);
    }
    this.say(this.moveTo(this.grid.neighbour(this.place, direction)));
  }

  retract(): void {
    if (this.stroke || this.tip !== undefined) this.draw((stroke) => stroke.retract(), this.isDown);
  }

  /** Space lowers or lifts the pen, or else taps the cell. */
  press(): void {
    const { input } = this.target.config();
    if (input?.kind === 'cells') {
      input.onTap(this.place, false);
      return this.say();
    }
    if (input?.kind !== 'strokes') return;
    const tip = this.tip;
    this.stroke = undefined;
    if (this.isDown) {
      this.isDown = false;
      return this.say('Pen up.');
    }
    // Off the line, the pen has nowhere to come down but at its tip.
    if (tip !== undefined && this.strokeFrom(this.vertex)?.tip === undefined) this.placeAt(tip);
    this.draw(() => undefined, true, 'Pen down.', this.vertex);
  }

  /** Types a digit, or BLANK, at a given time in milliseconds. */
  type(digit: number, at: number): void {
    const { board, onType } = this.target.config();
    const cell = this.place;
    const typed = this.typed;
    if (!this.isOnCells) return;
    const longer = typed.number * 10 + digit;
    const [, most] = board.genre.numbering.range(board, cell);
    const goesOn =
      most > 9 &&
      Math.min(digit, typed.number) >= 0 &&
      typed.cell === cell &&
      at - typed.at < PAUSE_MILLISECONDS &&
      longer <= most;
    this.typed = { number: goesOn ? longer : digit, cell, at };
    onType?.(cell, this.typed.number);
    this.say();
  }

  toRowEnd(isLast: boolean): void {
    const { grid } = this;
    this.say(this.moveTo(grid.vertexAt(grid.row(this.place), isLast ? grid.columns - 1 : 0)));
  }

  /** To the next number still to do, or the one before. */
  jump(isBackward: boolean): void {
    const { board, presentation } = this.target.config();
    const { speech, isOnCells } = this;
    const here = this.vertex;
    const cells = isBackward ? speech.unfinished.toReversed() : speech.unfinished;
    if (cells.length === 0) return this.target.announce('Every number is done.');
    const index = cells.findIndex(
      (cell) => vertexOfCell(board, cell) === here && (isOnCells || cell === this.jumpedTo),
    );
    const isAhead = (cell: number): boolean =>
      isBackward ? vertexOfCell(board, cell) < here : vertexOfCell(board, cell) >= here;
    // A line's numbers go in their own order; others go on from the cursor.
    const first = presentation.gestures.tip ? undefined : cells.find(isAhead);
    const cell = index >= 0 ? cells[(index + 1) % cells.length] : (first ?? cells[0]);
    this.jumpedTo = cell;
    const remark = this.moveTo(isOnCells ? cell : vertexOfCell(board, cell));
    this.target.announce(`${remark} ${speech.cell(cell)}`);
  }

  /** The places on which the cursor can stand. */
  protected get grid(): SquareGrid {
    const { board } = this.target.config();
    return this.isOnCells
      ? squareGridOf(asSquare(board).width, asSquare(board).height)
      : asSquareGrid(board.graph);
  }

  protected get place(): number {
    const { grid } = this;
    return grid.vertexAt(
      Math.min(this.row, grid.rows - 1),
      Math.min(this.column, grid.columns - 1),
    );
  }

  private get vertex(): number {
    return this.isOnCells ? vertexOfCell(this.target.config().board, this.place) : this.place;
  }

  private get strokeInput(): StrokeInput | undefined {
    const { input } = this.target.config();
    return input?.kind === 'strokes' ? input : undefined;
  }

  private get tip(): number | undefined {
    const input = this.strokeInput;
    return input?.gestures.tip?.(contextFor(this.target.config(), input, input));
  }

  protected get speech(): Speech {
    const { presentation, board, marks, onType } = this.target.config();
    return new Speech(presentation, board, marks, !onType);
  }

  /** Returns what there is to say of the pen. */
  private moveTo(place: number): string {
    this.stroke = undefined;
    this.placeAt(place);
    if (!this.isDown || this.tip !== undefined) return '';
    this.isDown = false;
    return 'Pen up.';
  }

  private strokeFrom(vertex: number): Stroke | undefined {
    const input = this.strokeInput;
    if (!input) return undefined;
    const context = contextFor(this.target.config(), input, input);
    const start = vertexPoint(context.board, vertex);
    return new Stroke(input.gestures, context, start, 0, input.stopsAtWin);
  }

  private draw(
    move: (stroke: Stroke) => void,
    staysDown: boolean,
    remark: string = '',
    from: number = this.tip ?? this.vertex,
  ): void {
    const { target } = this;
    const stroke = this.stroke ?? this.strokeFrom(from);
    if (!stroke) return;
    const cannotBegin = stroke.tip === undefined && stroke.refusal !== undefined;
    if (!cannotBegin) {
      stroke.refusal = undefined;
      move(stroke);
    }
    const { marks, onSound } = target.config();
    if (differences(marks, stroke.marks).length > 0 && !stroke.wins) onSound?.('draw');
    target.commit(stroke.marks, stroke.anchor, stroke.order);
    target.refuse(stroke.refusal);
    const tip = this.tip;
    // Once a pair is joined, the next arrow is on its way to another number, and must not undo the join.
    const isJoined = stroke.isComplete;
    const ends = cannotBegin || isJoined || stroke.wins;
    this.stroke = !ends && tip === undefined ? stroke : undefined;
    this.isDown = staysDown && !ends;
    this.placeAt(tip ?? stroke.tip ?? from);
    this.say(stroke.refusal?.refused ?? (isJoined && staysDown ? 'Joined. Pen up.' : remark));
  }
}
