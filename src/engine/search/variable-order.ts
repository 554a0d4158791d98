import { NONE } from '../../grid/graph.ts';

const GROWTH = 1.06;
const RESCALE_ABOVE = 1e100;

/** A heap of variables, with those that took part in recent conflicts on top. */
export class VariableOrder {
  private readonly activity: Float64Array;
  private readonly heap: Int32Array;
  private readonly place: Int32Array;
  private size = 0;
  private increment = 1;

  constructor(variableCount: number) {
    this.activity = new Float64Array(variableCount);
    this.heap = new Int32Array(variableCount);
    this.place = new Int32Array(variableCount).fill(NONE);
  }

  insert(variable: number): void {
    if (this.place[variable] === NONE) this.raise(variable, this.size++);
  }

  bump(variable: number): void {
    this.activity[variable] += this.increment;
    if (this.place[variable] !== NONE) this.raise(variable, this.place[variable]);
  }

  /** Makes later bumps count for more, which is the same as fading the earlier ones. */
  age(): void {
    this.increment *= GROWTH;
    if (this.increment < RESCALE_ABOVE) return;
    for (let variable = 0; variable < this.activity.length; variable++) {
      this.activity[variable] /= RESCALE_ABOVE;
    }
    this.increment /= RESCALE_ABOVE;
  }

  /** Removes and returns the most active variable, or NONE. */
  pop(): number {
    if (this.size === 0) return NONE;
    const top = this.heap[0];
    this.place[top] = NONE;
    if (--this.size > 0) this.lower(this.heap[this.size]);
    return top;
  }

  private raise(variable: number, start: number): void {
    const { activity, heap } = this;
    let index = start;
    while (index > 0) {
      const parent = (index - 1) >> 1;
      if (activity[heap[parent]] >= activity[variable]) break;
      this.put(heap[parent], index);
      index = parent;
    }
    this.put(variable, index);
  }

  private lower(variable: number): void {
    const { activity, heap, size } = this;
    let index = 0;
    for (let child = 1; child < size; child = index * 2 + 1) {
      if (child + 1 < size && activity[heap[child + 1]] > activity[heap[child]]) child++;
      if (activity[heap[child]] <= activity[variable]) break;
      this.put(heap[child], index);
      index = child;
    }
    this.put(variable, index);
  }

  private put(variable: number, index: number): void {
    this.heap[index] = variable;
    this.place[variable] = index;
  }
}
