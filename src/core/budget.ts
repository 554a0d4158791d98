/** Roughly ten seconds of search on a laptop. */
export const DEFAULT_BUDGET = 60_000_000;

/** An allowance counted in work and never in time, so that results are the same on any machine. */
export class Budget {
  spent = 0;
  /** These describe a search, and cost nothing beyond its work. */
  choices = 0;
  deadEnds = 0;
  onSpend: ((spent: number) => void) | undefined;
  private readonly limit: number;
  private readonly whole: Budget | undefined;

  constructor(limit: number = DEFAULT_BUDGET, whole?: Budget) {
    this.limit = limit;
    this.whole = whole;
  }

  spend(work: number, choices: number = 0, deadEnds: number = 0): void {
    this.spent += work;
    this.choices += choices;
    this.deadEnds += deadEnds;
    this.whole?.spend(work, choices, deadEnds);
    this.onSpend?.(this.spent);
  }

  get left(): number {
    return this.limit - this.spent;
  }

  get exhausted(): boolean {
    return this.spent >= this.limit;
  }

  /** At most so much of what is left. Work spent from the share is spent from this budget too. */
  share(most: number): Budget {
    return new Budget(Math.min(most, this.left), this);
  }
}
