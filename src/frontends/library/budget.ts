import * as v from 'valibot';
import { Budget, DEFAULT_BUDGET } from '../../core/budget.ts';
import { CALLBACK, checkOptions } from '../../core/options.ts';

/** A call cannot know how long it needs, only how long it may take. It usually ends well short of the limit. */
export interface Progress {
  readonly done: number;
  readonly limit: number;
}

export interface ProgressOptions {
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

export interface WorkOptions extends ProgressOptions {
  /** How much work may be done before giving up. Six million is roughly a second's worth. */
  readonly budget?: number | undefined;
}

const WORK_BETWEEN_REPORTS = 250_000;

export function budgetOf(options: WorkOptions, usual: number = DEFAULT_BUDGET): Budget {
  checkOptions(options, {
    budget: v.message(v.pipe(v.number(), v.gtValue(0)), 'a number above 0'),
    onProgress: CALLBACK,
  });
  const { budget: limit = usual, onProgress } = options;
  const budget = new Budget(limit);
  let reported = 0;
  if (onProgress)
    budget.onSpend = (spent) => {
      if (spent - reported < WORK_BETWEEN_REPORTS) return;
      reported = spent;
      onProgress({ done: Math.min(spent, limit), limit });
    };
  return budget;
}
