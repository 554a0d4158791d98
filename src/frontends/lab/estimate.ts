/** A share, with its 95% interval. */
export interface Estimate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.959964;

/** Wilson's score interval, which stays sound near 0 and 1, where most of the lab's rates lie. */
function bound(successes: number, trials: number, side: number): number {
  if (successes === (side < 0 ? 0 : trials)) return side < 0 ? 0 : 1;
  const spread = Z * Math.sqrt((successes * (trials - successes)) / trials + (Z * Z) / 4);
  return (successes + (Z * Z) / 2 + side * spread) / (trials + Z * Z);
}

/** An undecided trial may have been a success, so it widens the interval upward. */
export function estimate(successes: number, trials: number, undecided: number = 0): Estimate {
  return {
    rate: trials === 0 ? 0 : successes / trials,
    low: bound(successes, trials, -1),
    high: bound(successes + undecided, trials, 1),
  };
}

export function overlap(first: Estimate, second: Estimate): boolean {
  return first.low <= second.high && second.low <= first.high;
}
