/** Returns the array itself, or a longer copy if it has fewer than `needed` places. */
export function withRoom(array: Int32Array, needed: number): Int32Array {
  if (needed <= array.length) return array;
  const longer = new Int32Array(Math.max(needed, array.length * 2));
  longer.set(array);
  return longer;
}

/** A list of integers that allocates only when it outgrows every earlier length. */
export class IntList {
  items: Int32Array = new Int32Array(16);
  length = 0;

  push(value: number): void {
    if (this.length === this.items.length) this.items = withRoom(this.items, this.length + 1);
    this.items[this.length++] = value;
  }

  clear(): void {
    this.length = 0;
  }
}
