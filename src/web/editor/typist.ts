import { signal } from '@preact/signals';
import { BLANK, type Board } from '../../core/board.ts';
import { latticeOf, NONE, type Lattice } from '../../core/lattice.ts';
import { cellPoint, vertexPoint, type Point } from '../../core/shapes.ts';
import { Speech } from '../../game/speech.ts';
import { announce } from '../announcer.tsx';
import type { Viewport } from '../board/viewport.ts';
import { ARROWS, chordAction, isAt, ZOOMS } from '../play/keys.ts';
import type { Desk } from './desk.ts';
import type { SettersHand } from './hand.ts';

/** Digits typed this close together make one number. */
const PAUSE_MILLISECONDS = 900;

export const EDITOR_HELP =
  'Arrow keys move. Space places or changes a number, digits type one, and Delete removes it. ' +
  'With the Walls or Solution tool, Shift and an arrow marks an edge. Plus and minus zoom.';

/** The editor from the keyboard. */
export class Typist {
  readonly isShown = signal(false);
  /** That of the board on show. */
  viewport: Viewport | undefined;
  private readonly desk: Desk;
  private readonly hand: SettersHand;
  private typed = { number: 0, place: NONE, at: 0 };

  constructor(desk: Desk, hand: SettersHand) {
    this.desk = desk;
    this.hand = hand;
  }

  /** Numbers go in cells, and lines between vertices. */
  get isOnCells(): boolean {
    return this.hand.tool.value === 'clues' || this.board.genre.linesJoin === 'cells';
  }

  get point(): Point {
    return this.isOnCells ? cellPoint(this.board, this.place) : vertexPoint(this.board, this.place);
  }

  /** Returns whether the key was the editor's. */
  handle(event: KeyboardEvent): boolean {
    const { desk, hand, grid, place } = this;
    const { key } = event;
    if (event.ctrlKey || event.metaKey) {
      const action = chordAction(event);
      if (action) desk.travel(action === 'undo' ? -1 : 1);
      return action !== undefined;
    }
    const zoom = ZOOMS[key];
    if (zoom) this.viewport?.zoom(zoom);
    if (key === '?') desk.remark.value = EDITOR_HELP;
    if (zoom || key === '?') return true;
    const direction = ARROWS[key];
    const placesNumbers = !isAt(event, 'a, button') && this.isOnCells;
    if (direction !== undefined) {
      const marksEdge = event.shiftKey && hand.picksEdges;
      if (marksEdge) hand.toggleEdge(grid.edges[place * 4 + direction]);
      const next = grid.neighbours[place * 4 + direction];
      if (next !== NONE && !(marksEdge && hand.tool.peek() === 'walls'))
        this.hand.spot.value = { row: grid.row(next), column: grid.column(next) };
    } else if (placesNumbers && /^\d$/.test(key)) this.type(Number(key), event.timeStamp);
    else if (placesNumbers && (key === 'Delete' || key === 'Backspace')) hand.place(place, BLANK);
    else if (placesNumbers && (key === ' ' || key === 'Enter')) hand.place(place);
    else return false;
    this.show();
    return true;
  }

  show(): void {
    const { board, marks } = this.desk.sketch.peek();
    const speech = new Speech(this.desk.frontend, board, marks, false);
    this.isShown.value = true;
    announce(this.isOnCells ? speech.cell(this.place) : speech.position(this.place));
  }

  private get board(): Board {
    return this.desk.sketch.value.board;
  }

  private get grid(): Lattice {
    return this.isOnCells ? latticeOf(this.board.width, this.board.height) : this.board.lattice;
  }

  private get place(): number {
    const { grid } = this;
    const { row, column } = this.hand.spot.value;
    return grid.vertexAt(Math.min(row, grid.rows - 1), Math.min(column, grid.columns - 1));
  }

  private type(digit: number, at: number): void {
    const { typed, place, board } = this;
    const longer = typed.number * 10 + digit;
    const goesOn =
      board.genre.numbers !== 'counts' &&
      typed.place === place &&
      at - typed.at < PAUSE_MILLISECONDS &&
      longer <= board.clues.length;
    this.typed = { number: goesOn ? longer : digit, place, at };
    this.hand.place(place, this.typed.number);
  }
}
