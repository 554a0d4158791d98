import { UNKNOWN } from '../../../core/marks.ts';
import { scramble } from '../../../core/hash.ts';
import type { PartialSolution } from './partial-solution.ts';

const FIRST_SLOTS = 1 << 8;
const MOST_SLOTS = 1 << 20;

/**
 * Remembers what was left to do at places from which a sweep found nothing, since many different
 * beginnings leave the same remainder. A remainder is known by a 64-bit fingerprint, so a mix-up is
 * far rarer than a hardware fault. A newer entry may push out an older one, which only costs time.
 */
export class DeadEnds {
  /** The two halves of the latest fingerprint. */
  low = 0;
  high = 0;
  private slots = new Int32Array(FIRST_SLOTS * 2);
  private added = 0;

  /** Takes the fingerprint of the open ends and of the marks from `firstEdge` on. */
  fingerprint(partial: PartialSolution, firstEdge: number): void {
    const { marks, wanted, graph } = partial;
    const { label, mate } = partial.fragments;
    this.low = firstEdge;
    this.high = ~firstEdge;
    let packed = 0;
    for (let edge = firstEdge; edge < marks.length; edge++) {
      packed = (packed << 2) | (marks[edge] ^ UNKNOWN);
      if ((edge & 15) === 15) this.mix(packed);
    }
    this.mix(packed);
    for (let cell = graph.from[firstEdge]; cell < wanted.length; cell++) {
      if (wanted[cell] === 1)
        this.mix((cell << 16) ^ (label[cell] === 0 ? mate[cell] : 0x8000 | label[cell]));
      else if (wanted[cell] === 2 && partial.unknown[cell] > 0) this.mix(~cell);
    }
    partial.work += (marks.length - firstEdge) >> 4;
  }

  get includesLatest(): boolean {
    const slot = this.slotOf(this.low);
    return this.slots[slot] === this.low && this.slots[slot + 1] === this.high;
  }

  add(low: number, high: number): void {
    if (++this.added * 4 > this.slots.length && this.slots.length < MOST_SLOTS * 2) this.grow();
    this.put(low, high);
  }

  private mix(value: number): void {
    this.low = scramble(this.low ^ value);
    this.high = (Math.imul(this.high ^ value, 0x9e3779b1) + this.low) | 0;
  }

  private slotOf(low: number): number {
    return (low << 1) & (this.slots.length - 1);
  }

  private put(low: number, high: number): void {
    const slot = this.slotOf(low);
    this.slots[slot] = low;
    this.slots[slot + 1] = high;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 4);
    for (let slot = 0; slot < old.length; slot += 2) {
      if (old[slot] !== 0) this.put(old[slot], old[slot + 1]);
    }
  }
}
