import { Budget, DEFAULT_BUDGET } from '../core/budget.ts';
import { ThroughlineError } from '../core/errors.ts';

export interface BudgetOptions {
  /** How much work may be done before giving up. Six million is roughly a second's worth. */
  readonly budget?: number;
}

export function refuseOption(message: string): never {
  throw new ThroughlineError('invalid-option', message);
}

export function budgetOf(options: BudgetOptions, usual: number = DEFAULT_BUDGET): Budget {
  const budget = options.budget ?? usual;
  return typeof budget === 'number' && budget > 0
    ? new Budget(budget)
    : refuseOption('the budget must be a number above 0');
}
