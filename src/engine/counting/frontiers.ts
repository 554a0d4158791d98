import { scramble } from '../../core/hash.ts';

/**
 * A count is held in digits of this base, lowest first. Carries wait until it is next read: even
 * 2^24 digits add up exactly in a double, and the bound on memory allows fewer frontiers than that.
 */
const BASE = 0x1000_0000;
const FIRST_CAPACITY = 64;

/** A set of frontiers, each with the number of ways to reach it, in a bounded amount of memory. */
export class Frontiers {
  size = 0;
  private readonly words: number;
  private readonly mostBytes: number;
  private digits = 1;
  private keys = new Int32Array(0);
  private counts = new Float64Array(0);
  /** A hash table of indices plus one, never more than half full. */
  private slots = new Int32Array(FIRST_CAPACITY * 2);
  private isNearlyFull = false;

  /** `words` is the length of a frontier. */
  constructor(words: number, mostBytes: number) {
    this.words = words;
    this.mostBytes = mostBytes;
  }

  /** How many digits `read` needs, once carries are made. */
  get digitsNeeded(): number {
    return this.digits + Number(this.isNearlyFull);
  }

  /** Empties the set, for counts of so many digits. */
  clear(digits: number): void {
    // A table left large by an earlier row would take longer to wipe than this row takes to fill.
    if (this.slots.length > 16 * Math.max(this.size, FIRST_CAPACITY))
      this.slots = new Int32Array(FIRST_CAPACITY * 2);
    else this.slots.fill(0);
    this.size = 0;
    this.digits = digits;
    this.isNearlyFull = false;
  }

  read(index: number, frontier: Int32Array, count: Float64Array): void {
    const { words, digits, keys, counts } = this;
    for (let word = 0; word < words; word++) frontier[word] = keys[index * words + word];
    let carry = 0;
    for (let digit = 0; digit < count.length; digit++) {
      const sum = carry + (digit < digits ? counts[index * digits + digit] : 0);
      carry = Math.floor(sum / BASE);
      count[digit] = sum - carry * BASE;
    }
  }

  /** Adds to a frontier's count. Returns false if there is no room for it. */
  add(frontier: Int32Array, count: Float64Array): boolean {
    const { words, digits } = this;
    if (!this.hasRoom && !this.grow()) return false;
    const { keys, counts, slots } = this;
    let slot = this.firstSlot(frontier, 0);
    while (slots[slot] !== 0 && !this.holds(slots[slot] - 1, frontier))
      slot = (slot + 1) & (slots.length - 1);
    if (slots[slot] === 0) {
      for (let word = 0; word < words; word++) keys[this.size * words + word] = frontier[word];
      for (let digit = 0; digit < digits; digit++) counts[this.size * digits + digit] = 0;
      slots[slot] = ++this.size;
    }
    const start = (slots[slot] - 1) * digits;
    for (let digit = 0; digit < digits; digit++) counts[start + digit] += count[digit];
    if (counts[start + digits - 1] >= BASE / 2) this.isNearlyFull = true;
    return true;
  }

  countAt(index: number): bigint {
    return this.counts
      .slice(index * this.digits, (index + 1) * this.digits)
      .reduceRight((total, digit) => total * BigInt(BASE) + BigInt(digit), 0n);
  }

  private get hasRoom(): boolean {
    const size = this.size + 1;
    return (
      size * this.words <= this.keys.length &&
      size * this.digits <= this.counts.length &&
      size * 2 <= this.slots.length
    );
  }

  private holds(index: number, frontier: Int32Array): boolean {
    const { words, keys } = this;
    for (let word = 0; word < words; word++)
      if (keys[index * words + word] !== frontier[word]) return false;
    return true;
  }

  private firstSlot(source: Int32Array, start: number): number {
    let hash = 0;
    for (let at = start; at < start + this.words; at++)
      hash = Math.imul((hash ^ (hash >>> 15)) + source[at], 0x9e3779b1);
    return scramble(hash) & (this.slots.length - 1);
  }

  private grow(): boolean {
    const { words, digits, size } = this;
    const capacity = Math.max(FIRST_CAPACITY, 1 << (32 - Math.clz32(size)));
    if (capacity * (words * 4 + digits * 8 + 8) > this.mostBytes) return false;
    if (this.keys.length < capacity * words) {
      const { keys } = this;
      (this.keys = new Int32Array(capacity * words)).set(keys);
    }
    if (this.counts.length < capacity * digits) {
      const { counts } = this;
      (this.counts = new Float64Array(capacity * digits)).set(counts);
    }
    if (this.slots.length >= capacity * 2) return true;
    const slots = (this.slots = new Int32Array(capacity * 2));
    for (let index = 0; index < size; index++) {
      let slot = this.firstSlot(this.keys, index * words);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = index + 1;
    }
    return true;
  }
}
