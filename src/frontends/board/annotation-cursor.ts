import {
  AT_BOTTOM,
  AT_RIGHT,
  cornerPlace,
  inFromCorner,
  MEANINGS,
  nextValue,
  shadePlace,
} from '../../core/annotations.ts';
import { square, type Shape } from '../../core/shapes.ts';
import { capitalised } from '../../core/words.ts';
import type { Speech } from '../../game/state/speech.ts';
import { NONE } from '../../grid/graph.ts';
import { DOWN, LEFT, RIGHT } from '../../grid/square.ts';
import { AnnotationSpeech, describeCorner } from './annotation-speech.ts';
import type { AnnotationInput } from './config.ts';
import { Cursor, type Command, type KeyPress } from './cursor.ts';
import { digitOf } from './keys.ts';

/** A cursor that reads annotations out. With one of their tools, it stands on a cell or on one corner of a cell, and sets them. */
export class AnnotationCursor extends Cursor {
  private corner = 0;

  override get isOnCells(): boolean {
    return super.isOnCells || this.input !== undefined;
  }

  override get shape(): Shape {
    if (this.input?.tool !== 'corner') return super.shape;
    const centre = inFromCorner(this.point, this.corner, 0.2, 0.2);
    return { ...square(centre, 0.5, 0.12, 'ink'), outline: 0.045, role: 'cursor' };
  }

  override ownCommand(press: KeyPress): Command {
    const tool = this.input?.tool;
    if (!tool) return undefined;
    const { key, shiftKey, repeat } = press;
    if (key === ' ' || key === 'Enter')
      return () => repeat || this.set(nextValue(tool, this.value, shiftKey));
    if (key === 'Backspace' || key === 'Delete') return () => this.set(0);
    const value = Number(digitOf(press));
    return value > 0 && value < MEANINGS[tool].length ? () => this.set(value) : undefined;
  }

  /** With Shift, a step takes the cell's shade along, or goes to the same corner of the next cell. */
  override step(direction: number, isShifted: boolean): void {
    const tool = this.input?.tool;
    const { grid, place } = this;
    const isAtEnd = grid.edgeFrom(place, direction) === NONE;
    if (tool === 'corner' && !isShifted) {
      const side = direction === LEFT || direction === RIGHT ? AT_RIGHT : AT_BOTTOM;
      const staysInCell = !(this.corner & side) === (direction === RIGHT || direction === DOWN);
      if (staysInCell || !isAtEnd) this.corner ^= side;
      if (staysInCell) return this.say();
    }
    if (tool !== 'shade' || !isShifted || isAtEnd) return super.step(direction, isShifted);
    const value = this.value;
    this.placeAt(grid.neighbour(place, direction));
    this.set(value);
  }

  override say(remark: string = ''): void {
    const { annotations } = this.target.config();
    if (!annotations || this.input?.tool !== 'corner') return super.say(remark);
    const corner = capitalised(describeCorner(annotations.values, this.place, this.corner));
    this.target.announce(`${remark} ${corner}. ${super.speech.cell(this.place)}`);
  }

  protected override get speech(): Speech {
    const config = this.target.config();
    const values = config.annotations?.values;
    return values ? new AnnotationSpeech(config, values) : super.speech;
  }

  private get input(): AnnotationInput | undefined {
    const { input } = this.target.config();
    return input?.kind === 'annotations' ? input : undefined;
  }

  private get annotationPlace(): number {
    const { place } = this;
    return this.input?.tool === 'corner' ? cornerPlace(place, this.corner) : shadePlace(place);
  }

  private get value(): number {
    return this.target.config().annotations?.values[this.annotationPlace] ?? 0;
  }

  private set(value: number): void {
    if (value !== this.value) this.target.config().onSound?.('draw');
    this.input?.onEdit(new Map([[this.annotationPlace, value]]));
    this.say();
  }
}
