import { signal } from '@preact/signals';
import type { Board } from '../../core/board.ts';
import { isOnBoard, nearestEdge } from '../../core/geometry.ts';
import { NONE } from '../../core/lattice.ts';
import type { Point } from '../../core/shapes.ts';
import { pixelsPerCell, pointOf } from './board-view.tsx';
import { Viewport } from './viewport.ts';

const TAP_SLOP_PIXELS = 8;
const [LEFT_BUTTON, MIDDLE_BUTTON] = [0, 1];
export const RIGHT_BUTTON = 2;
/** A notch of a wheel is about 100, and makes the board a fifth larger. A trackpad's pinch comes in far smaller steps. */
const WHEEL_PER_DOUBLING = 380;
const PINCH_PER_DOUBLING = 70;
const PIXELS_PER_LINE = 33;

/** Whatever a pointer works: the player's pen, or the editor's tools. */
export interface Hand {
  readonly isDown: boolean;
  /** Whether a click would change the nearest edge. */
  readonly picksEdges: boolean;
  /** `slop` is how far, in cells, it may slide and still be a tap. `isSecondary` is for the right button. */
  press(point: Point, slop: number, isSecondary: boolean): void;
  moveThrough(points: readonly Point[]): void;
  release(): void;
  /** These end a stroke with no release: one keeps what it has drawn, and one does not. */
  finish(): void;
  cancel(): void;
}

type At = Pick<MouseEvent, 'clientX' | 'clientY'>;

function middleOf(all: readonly At[]): At {
  const mean = (axis: keyof At): number =>
    all.reduce((sum, each) => sum + each[axis], 0) / all.length;
  return { clientX: mean('clientX'), clientY: mean('clientY') };
}

function spreadOf([first, second = first]: readonly At[]): number {
  return Math.max(1, Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY));
}

/** One pointer draws. Two fingers, the wheel, the middle button or Shift move the view. */
export class Pointers {
  /** The edge that a click would change. */
  readonly hovered = signal(NONE);
  readonly viewport: Viewport;
  private readonly hand: Hand;
  private readonly board: Board;
  private readonly held = new Map<number, At>();
  private drawing: number | undefined;
  /** Moves the view with the pointers that are held. It is made afresh when one comes or goes. */
  private panning: (() => void) | undefined;

  constructor(hand: Hand, board: Board, viewport: Viewport = new Viewport(board)) {
    this.hand = hand;
    this.board = board;
    this.viewport = viewport;
  }

  down(event: PointerEvent, svg: SVGSVGElement): void {
    const { button, pointerId } = event;
    if (button > RIGHT_BUTTON) return;
    if (event.isPrimary) this.held.clear();
    svg.setPointerCapture(pointerId);
    this.held.set(pointerId, event);
    this.panning = undefined;
    this.hovered.value = NONE;
    if (!event.isPrimary) this.hand.cancel();
    const pans =
      !event.isPrimary ||
      button === MIDDLE_BUTTON ||
      (event.shiftKey && this.viewport.view.peek() !== undefined);
    this.drawing = pans ? undefined : pointerId;
    if (pans) return;
    // On a Mac, Ctrl and a click is the right button.
    const isSecondary = button === RIGHT_BUTTON || (button === LEFT_BUTTON && event.ctrlKey);
    this.hand.press(pointOf(event, svg), TAP_SLOP_PIXELS / pixelsPerCell(svg), isSecondary);
  }

  move(event: PointerEvent, svg: SVGSVGElement): void {
    const { held, hand, board } = this;
    if (event.pointerId === this.drawing) {
      held.set(event.pointerId, event);
      // Browsers merge the samples of a frame, and a fast curve needs them all. Not every browser offers them.
      const samples = 'getCoalescedEvents' in event ? event.getCoalescedEvents() : [];
      hand.moveThrough([...samples, event].map((sample) => pointOf(sample, svg)));
    } else if (held.has(event.pointerId)) {
      this.panning ??= this.takeHold(svg);
      held.set(event.pointerId, event);
      this.panning();
    } else if (event.pointerType === 'mouse') {
      const point = pointOf(event, svg);
      this.hovered.value =
        hand.picksEdges && isOnBoard(board, point) ? nearestEdge(board, point) : NONE;
    }
  }

  /** `svg` is given for a release, and not for a pointer that the browser has taken away. */
  up(event: PointerEvent, svg?: SVGSVGElement): void {
    const { hand } = this;
    this.held.delete(event.pointerId);
    this.panning = undefined;
    if (event.pointerId !== this.drawing) return;
    this.drawing = undefined;
    if (!svg) return hand.finish();
    hand.moveThrough([pointOf(event, svg)]);
    hand.release();
  }

  leave(): void {
    this.hovered.value = NONE;
  }

  wheel(event: WheelEvent, svg: SVGSVGElement): void {
    event.preventDefault();
    if (this.hand.isDown) return;
    this.panning = undefined;
    const [across, down] = [event.deltaX, event.deltaY].map((delta) =>
      event.deltaMode === 0 ? delta : delta * PIXELS_PER_LINE,
    );
    if (Math.abs(across) > Math.abs(down)) this.viewport.pan(-across, 0);
    else
      this.viewport.zoom(
        2 **
          -(
            down / (event.ctrlKey && Math.abs(down) < 50 ? PINCH_PER_DOUBLING : WHEEL_PER_DOUBLING)
          ),
        pointOf(event, svg),
      );
  }

  private takeHold(svg: SVGSVGElement): () => void {
    const before = [...this.held.values()];
    const from = middleOf(before);
    const move = this.viewport.grip(pointOf(from, svg));
    return () => {
      const after = [...this.held.values()];
      const to = middleOf(after);
      move(
        spreadOf(after) / spreadOf(before),
        to.clientX - from.clientX,
        to.clientY - from.clientY,
      );
    };
  }
}
