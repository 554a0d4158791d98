import { CROSS, LINE } from '../../core/marks.ts';
import type { Counting, Exit, Itinerary, Stop } from './itinerary.ts';

/**
 * A frontier is all that the rest of the board needs to know of the part already swept. Its words:
 * - a plug for each place, and one more for the edge that runs along into the next vertex;
 * - whether the one loop has been closed;
 * - the tallies, eight to a word.
 *
 * A plug is 0 if no line crosses there. Otherwise its low byte is the place of the fragment's other
 * end plus one, and the rest is the first label met on walking back into the fragment, or 0.
 */
const LABEL_SHIFT = 8;
const PLACE_MASK = 0xff;
/** The low byte of a plug whose fragment ends at a terminal. */
const ANCHORED = PLACE_MASK;

/** Moves a frontier past one vertex. */
export class Crossing {
  readonly words: number;
  /** The result of the latest `pass`. */
  readonly next: Int32Array;
  private readonly side: number;
  private readonly closed: number;
  private readonly mayFollow: (first: number, second: number) => boolean;
  private readonly wantsLoop: boolean;
  private readonly mayStayEmpty: boolean;

  constructor({ places, tallies, stops }: Itinerary, { mayFollow }: Counting, cover: boolean) {
    this.side = places;
    this.closed = places + 1;
    this.words = places + 2 + Math.ceil(tallies / 8);
    this.next = new Int32Array(this.words);
    this.mayFollow = mayFollow ?? (() => true);
    this.wantsLoop = !stops.some((stop) => stop.isTerminal);
    this.mayStayEmpty = this.wantsLoop || !cover;
  }

  /** Whether a frontier that has passed every vertex stands for solutions. */
  isComplete(frontier: Int32Array): boolean {
    return !this.wantsLoop || frontier[this.closed] === 1;
  }

  /** `along` and `onward` are 1 for a line and 0 for none. Returns false if that breaks a rule. */
  pass(frontier: Int32Array, stop: Stop, along: number, onward: number): boolean {
    const { next, side } = this;
    const { place, isTerminal } = stop;
    const above = frontier[place];
    const beside = frontier[side];
    const degree = Number(above !== 0) + Number(beside !== 0) + along + onward;
    if (
      degree !== (isTerminal ? 1 : 2) &&
      (degree > 0 || isTerminal || !(this.mayStayEmpty || stop.isHole))
    )
      return false;
    if (stop.along.mark === (along ? CROSS : LINE) || stop.onward.mark === (onward ? CROSS : LINE))
      return false;
    if (degree > 0 && frontier[this.closed] === 1) return false;

    for (let word = 0; word < next.length; word++) next[word] = frontier[word];
    if (!this.tally(stop.along, along) || !this.tally(stop.onward, onward)) return false;
    if (degree === 0) return true;
    next[place] = next[side] = 0;
    if ((above & PLACE_MASK) === side + 1) return this.closeLoop();

    // An exit is described as a plug would be: a fragment with no label, whose other end is there.
    const first = above || beside || (along ? side + 1 : place + 1);
    const second = isTerminal ? ANCHORED : onward ? place + 1 : along ? side + 1 : beside;
    return this.join(first, stop.label, second);
  }

  private tally({ shares }: Exit, drawn: number): boolean {
    const { next } = this;
    for (let index = 0; index < shares.length; index++) {
      const { tally, lines, later } = shares[index];
      const word = this.closed + 1 + (tally >> 3);
      const shift = (tally & 7) * 4;
      const before = (next[word] >> shift) & 15;
      if (before + drawn > lines || before + drawn + later < lines) return false;
      next[word] += (later === 0 ? -before : drawn) << shift;
    }
    return true;
  }

  private closeLoop(): boolean {
    const { next } = this;
    for (let place = 0; place < this.side; place++) if (next[place] !== 0) return false;
    next[this.closed] = 1;
    return this.wantsLoop;
  }

  /** Joins two fragments through a vertex, which may have a label of its own. */
  private join(first: number, label: number, second: number): boolean {
    const firstLabel = first >> LABEL_SHIFT;
    const secondLabel = second >> LABEL_SHIFT;
    const afterFirst = label || secondLabel;
    if (firstLabel && afterFirst && !this.mayFollow(firstLabel, afterFirst)) return false;
    if (label && secondLabel && !this.mayFollow(label, secondLabel)) return false;
    this.tell(first & PLACE_MASK, second & PLACE_MASK, afterFirst);
    this.tell(second & PLACE_MASK, first & PLACE_MASK, label || firstLabel);
    return true;
  }

  private tell(end: number, otherEnd: number, label: number): void {
    if (end === ANCHORED) return;
    const { next } = this;
    next[end - 1] = ((next[end - 1] >> LABEL_SHIFT || label) << LABEL_SHIFT) | otherEnd;
  }
}
