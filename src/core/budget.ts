/** Roughly ten seconds of search on a laptop. */
export const DEFAULT_BUDGET = 100_000_000;

/** An allowance counted in work and never in time, so that results are the same on any machine. */
export class Budget {
  spent = 0;
  /** Counts that describe a search, shared with every share of the budget. */
  readonly counters: { choices: number; deadEnds: number };
  private readonly limit: number;
  private readonly whole: Budget | undefined;

  constructor(limit: number = DEFAULT_BUDGET, whole?: Budget) {
    this.limit = limit;
    this.whole = whole;
    this.counters = whole?.counters ?? { choices: 0, deadEnds: 0 };
  }

  spend(work: number): void {
    this.spent += work;
    this.whole?.spend(work);
  }

  get exhausted(): boolean {
    return this.spent >= this.limit;
  }

  /** A share of what is left. Work spent from the share is spent from this budget too. */
  share(fraction: number): Budget {
    return new Budget((this.limit - this.spent) * fraction, this);
  }
}
