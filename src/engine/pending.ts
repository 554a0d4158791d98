import { NONE } from '../grid/graph.ts';
import { IntList } from './int-list.ts';

/** A set of small numbers that can be drained one at a time. */
export class Pending {
  private readonly list = new IntList();
  private readonly holds: Uint8Array;

  constructor(limit: number) {
    this.holds = new Uint8Array(limit);
  }

  add(value: number): void {
    if (this.holds[value] === 0) this.list.push(value);
    this.holds[value] = 1;
  }

  /** Returns NONE when it is empty. */
  take(): number {
    if (this.list.length === 0) return NONE;
    const value = this.list.items[--this.list.length];
    this.holds[value] = 0;
    return value;
  }

  clear(): void {
    while (this.take() !== NONE);
  }
}
