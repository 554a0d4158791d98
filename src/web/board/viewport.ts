import { signal } from '@preact/signals';
import type { Board, Size } from '../../core/board.ts';
import type { Point } from '../../core/shapes.ts';
import { marginOf } from '../../draw/svg.ts';

/** Zooming stops when a cell is this large. */
const LARGEST_CELL_PIXELS = 72;
/** In cells: how near the edge of the view a point may come before the view moves. */
const ROOM = 1;

/** The part of the board that is on show, in cells. */
export interface View extends Point, Size {}

/** Zoom and pan. While the whole board fits, there is no view. */
export class Viewport {
  readonly view = signal<View | undefined>(undefined);
  private readonly whole: View;
  /** In pixels. */
  private stage: Size = { width: 1, height: 1 };

  constructor(board: Board) {
    const margin = marginOf(board);
    this.whole = {
      x: -margin,
      y: -margin,
      width: board.width + 2 * margin,
      height: board.height + 2 * margin,
    };
  }

  /** The sides beyond which the board goes on. */
  get hiddenSides(): string[] {
    const { whole } = this;
    const view = this.view.value ?? whole;
    const overhangs = {
      top: view.y - whole.y,
      right: whole.x + whole.width - view.x - view.width,
      bottom: whole.y + whole.height - view.y - view.height,
      left: view.x - whole.x,
    };
    return Object.entries(overhangs).flatMap(([side, overhang]) => (overhang > 0.05 ? side : []));
  }

  resize(stage: Size): void {
    const { centre, scale } = this;
    const wasZoomed = this.view.peek() !== undefined;
    this.stage = stage;
    if (wasZoomed) this.show(centre, scale);
  }

  fit(): void {
    this.view.value = undefined;
  }

  /** The point stays where it is on the screen. */
  zoom(factor: number, about: Point = this.centre): void {
    const { centre, scale } = this;
    const next = Math.max(this.fittingScale, Math.min(scale * factor, LARGEST_CELL_PIXELS));
    const share = scale / next;
    this.show(
      { x: about.x + (centre.x - about.x) * share, y: about.y + (centre.y - about.y) * share },
      next,
    );
  }

  /** Moves the board by so many pixels. */
  pan(across: number, down: number): void {
    const { centre, scale } = this;
    this.show({ x: centre.x - across / scale, y: centre.y - down / scale }, scale);
  }

  bringIntoView({ x, y }: Point): void {
    const view = this.view.peek();
    if (!view) return;
    const shift = (at: number, start: number, length: number): number =>
      Math.max(0, start + ROOM - at) - Math.max(0, at + ROOM - start - length);
    this.pan(shift(x, view.x, view.width) * this.scale, shift(y, view.y, view.height) * this.scale);
  }

  /** Pixels to a cell. */
  private get scale(): number {
    const view = this.view.peek();
    return view ? this.stage.width / view.width : this.fittingScale;
  }

  private get fittingScale(): number {
    return Math.min(this.stage.width / this.whole.width, this.stage.height / this.whole.height);
  }

  private get centre(): Point {
    const { x, y, width, height } = this.view.peek() ?? this.whole;
    return { x: x + width / 2, y: y + height / 2 };
  }

  private show(centre: Point, scale: number): void {
    if (!(scale > this.fittingScale * 1.001)) return this.fit();
    const { whole } = this;
    const [width, height] = [this.stage.width / scale, this.stage.height / scale];
    const start = (middle: number, shown: number, first: number, length: number): number =>
      shown >= length
        ? first + (length - shown) / 2
        : Math.min(Math.max(middle - shown / 2, first), first + length - shown);
    this.view.value = {
      x: start(centre.x, width, whole.x, whole.width),
      y: start(centre.y, height, whole.y, whole.height),
      width,
      height,
    };
  }
}
