import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { hash } from './hash.ts';

/** Seeded randomness. It uses only exact arithmetic, so every JavaScript engine draws the same. */
export class Random {
  private readonly generator: RandomGenerator;

  constructor(seed: string) {
    // The generator does not mix its seed, so similar seeds would begin with similar draws.
    this.generator = xoroshiro128plusFromState([1, 2, 3, 4].map((salt) => hash(seed, salt)));
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return uniformInt(this.generator, least, most);
  }

  below(limit: number): number {
    return this.between(0, limit - 1);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (this.generator.next() >>> 0) / 0x1_0000_0000;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let index = result.length - 1; index > 0; index--) {
      const other = this.below(index + 1);
      [result[index], result[other]] = [result[other], result[index]];
    }
    return result;
  }

  /**
   * How much worse an annealing move may be and still be kept: each further point has the given
   * odds. This is the Metropolis rule without `Math.exp`, whose last bits differ between engines.
   */
  tolerance(oddsPerPoint: number): number {
    let points = 0;
    while (this.chance(oddsPerPoint)) points++;
    return points;
  }
}
