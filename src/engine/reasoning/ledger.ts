import type { Board } from '../../core/board.ts';
import type { Step } from '../../core/step.ts';
import { IntList } from '../int-list.ts';

/** A sentence, or a way to make one from the numbers that a step cites, in the order cited. */
export type Wording = string | ((...numbers: number[]) => string);

export interface Reason {
  readonly technique: string;
  readonly text: Wording;
  /** What to say instead when it ends in a contradiction. */
  readonly failure?: Wording;
  readonly premise?: boolean;
  readonly obvious?: boolean;
}

/** The kinds of item in an entry. DRAWN and CROSSED equal the marks that they stand for. */
export const EDGE = 0;
const DRAWN = 1;
const CROSSED = 2;
export const CLUE = 3;
export const SPOT = 4;
export const AREA = 5;
export const FAILED = 6;
export const BARRIER = 7;
export const TRIED = 8;
const KIND_BITS = 4;

export function kindOf(item: number): number {
  return item & ((1 << KIND_BITS) - 1);
}

export function valueOf(item: number): number {
  return item >> KIND_BITS;
}

/**
 * The record of a proof: one entry for each deduction, packed into integers so that the millions
 * of steps that a generator throws away cost no allocation. An entry counts once it is kept.
 */
export class Ledger {
  count = 0;
  readonly reasons: Reason[] = [];
  readonly chains = new Map<number, readonly Step[]>();
  /** Entry i holds the items from `bounds[i]` up to `bounds[i + 1]`. */
  readonly bounds: number[] = [0];
  readonly items = new IntList();
  private current = 0;

  open(reason: Reason): void {
    this.current = this.count;
    this.reasons[this.count] = reason;
    this.items.length = this.bounds[this.count];
  }

  add(kind: number, value: number): void {
    this.items.push((value << KIND_BITS) | kind);
  }

  /** Adds an outcome to the open entry, and returns the entry. */
  keep(kind: number, value: number): number {
    this.add(kind, value);
    this.count = this.current + 1;
    this.bounds[this.count] = this.items.length;
    return this.current;
  }

  truncate(count: number): void {
    if (this.chains.size > 0)
      for (let entry = count; entry < this.count; entry++) this.chains.delete(entry);
    this.count = count;
  }

  valuesOf(entry: number, kind: number): number[] {
    const values: number[] = [];
    for (let at = this.bounds[entry]; at < this.bounds[entry + 1]; at++) {
      const item = this.items.items[at];
      if (kindOf(item) === kind) values.push(valueOf(item));
    }
    return values.length > 1 ? [...new Set(values)] : values;
  }

  step(board: Board, entry: number): Step {
    const reason = this.reasons[entry];
    const clues = this.valuesOf(entry, CLUE);
    const failed = this.valuesOf(entry, FAILED).length > 0;
    const wording = failed ? (reason.failure ?? reason.text) : reason.text;
    const chain = this.chains.get(entry);
    const premise = reason.premise === true || (chain ?? []).some((link) => link.evidence.premise);
    return {
      technique: reason.technique,
      text:
        typeof wording === 'string' ? wording : wording(...clues.map((cell) => board.clues[cell])),
      lines: this.valuesOf(entry, DRAWN),
      crosses: this.valuesOf(entry, CROSSED),
      evidence: { clues, edges: this.valuesOf(entry, EDGE), premise },
      spots: this.valuesOf(entry, SPOT),
      area: this.valuesOf(entry, AREA),
      barrier: this.valuesOf(entry, BARRIER),
      tried: this.valuesOf(entry, TRIED),
      obvious: reason.obvious === true,
      ...(chain && { chain }),
    };
  }

  stepsFrom(board: Board, first: number): Step[] {
    return Array.from({ length: this.count - first }, (_, index) =>
      this.step(board, first + index),
    );
  }
}
