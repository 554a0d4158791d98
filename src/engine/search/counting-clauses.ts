import type { ClauseSearch } from './clause-search.ts';

const MOST_LITERALS = 4;

/** A set of counts, as the bits of a number. */
export function counts(...allowed: number[]): number {
  return allowed.reduce((set, count) => set | (1 << count), 0);
}

function bitCount(bits: number): number {
  return bits === 0 ? 0 : (bits & 1) + bitCount(bits >> 1);
}

/** Every smallest partial choice that rules out all allowed counts, as `[chosen, true]` bit sets. */
function deadEnds(size: number, allowed: number): number[] {
  const isDead = (chosen: number, held: number): boolean => {
    const reachable = ((2 << (size - bitCount(chosen))) - 1) << bitCount(held);
    return (reachable & allowed) === 0;
  };
  const bits = Array.from({ length: size }, (_, index) => 1 << index);
  const found: number[] = [];
  for (let chosen = 0; chosen < 1 << size; chosen++) {
    for (let held = 0; held < 1 << size; held++) {
      if (held & ~chosen || !isDead(chosen, held)) continue;
      if (!bits.some((bit) => chosen & bit && isDead(chosen & ~bit, held & ~bit)))
        found.push(chosen, held);
    }
  }
  return found;
}

const templates: (number[] | undefined)[] = [];
const clause = new Int32Array(MOST_LITERALS);

/** Requires the number of true literals, of at most four, to be one of the allowed `counts`. */
export function requireCount(
  search: ClauseSearch,
  literals: readonly number[],
  allowed: number,
): void {
  const size = literals.length;
  const template = (templates[allowed * (MOST_LITERALS + 1) + size] ??= deadEnds(size, allowed));
  for (let at = 0; at < template.length; at += 2) {
    let length = 0;
    for (let index = 0; index < size; index++) {
      if ((template[at] >> index) & 1)
        clause[length++] = literals[index] ^ ((template[at + 1] >> index) & 1);
    }
    search.require(clause, length);
  }
}
