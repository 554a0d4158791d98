/**
 * A count says how many of up to four literals may be true. Boards are made almost wholly of these,
 * and looking one up in a table is several times cheaper than building and watching its clauses.
 */
export const COUNT_SIZE = 4;

/** The most counts that an edge takes part in: those of its two ends, of the cells beside it, and its own. */
export const COUNTS_PER_EDGE = 5;

/** A set of allowed totals, as the bits of a number. */
export function totals(...allowed: number[]): number {
  return allowed.reduce((set, total) => set | (1 << total), 0);
}

/** A count's state has a bit for each of its literals that is true, and four bits higher for each that is false. */
const STATES = 256;

/** In `FORCED`, the literals that must be true and, four bits higher, false. All eight is a conflict. */
export const CONFLICT = 0xff;

const TOTAL_SETS = 1 << (COUNT_SIZE + 1);
export const FORCED = new Uint8Array(TOTAL_SETS * STATES);

/** Beside each entry of `FORCED`, a bit for each literal whose present value is needed to force it. */
export const BECAUSE = new Uint8Array(TOTAL_SETS * STATES);

const isTabulated = new Uint8Array(TOTAL_SETS);

function forcedBy(allowed: number, state: number): number {
  let forced = CONFLICT;
  for (let truths = 0; truths < 16; truths++) {
    const full = truths | ((~truths & 15) << 4);
    const total = (truths & 1) + ((truths >> 1) & 1) + ((truths >> 2) & 1) + (truths >> 3);
    if ((full & state) === state && (allowed >> total) & 1) forced &= full;
  }
  return forced;
}

/** Where the tables hold the entries for a set of totals. They are filled in on first use. */
export function tableOf(allowed: number): number {
  const start = allowed * STATES;
  if (isTabulated[allowed]) return start;
  isTabulated[allowed] = 1;
  for (let state = 0; state < STATES; state++) {
    if (state & (state >> 4)) continue;
    const forced = forcedBy(allowed, state);
    const news = forced === CONFLICT ? CONFLICT : forced & ~state;
    let needed = state;
    for (let literal = 0; literal < COUNT_SIZE; literal++) {
      const without = needed & ~(0x11 << literal);
      if ((forcedBy(allowed, without) & news) === news) needed = without;
    }
    FORCED[start + state] = news;
    BECAUSE[start + state] = (needed | (needed >> 4)) & 15;
  }
  return start;
}
