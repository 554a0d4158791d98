import { Budget, DEFAULT_BUDGET } from '../core/budget.ts';
import { ThroughlineError } from '../core/errors.ts';
import { eitherOf } from '../core/words.ts';
import { quoted } from '../formats/reading.ts';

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

export function refuseOption(message: string): never {
  throw new ThroughlineError('invalid-option', message);
}

/** Types do not guard a caller in plain JavaScript. An option of another name is refused, as it is likely a slip. */
export function checkOptions<Options extends object>(
  options: Options,
  types: Record<keyof Options, string>,
): void {
  if (typeof options !== 'object' || options === null)
    refuseOption('the options must be an object');
  const known = new Map<string, string>(Object.entries(types));
  for (const [name, value] of Object.entries(options)) {
    const type = known.get(name);
    if (value === undefined || typeof value === type) continue;
    refuseOption(
      type
        ? `the option "${name}" must be ${type === 'object' ? 'an' : 'a'} ${type}`
        : `there is no option ${quoted(name)} here, only ${eitherOf([...known.keys()])}`,
    );
  }
}

export function checkChoice(name: string, value: unknown, choices: readonly string[]): void {
  if (choices.includes(value as string)) return;
  refuseOption(
    `the ${name} ${typeof value === 'string' ? JSON.stringify(value) : typeof value} is not ${eitherOf(choices)}`,
  );
}

export function budgetOf(options: WorkOptions, usual: number = DEFAULT_BUDGET): Budget {
  checkOptions(options, { budget: 'number', onProgress: 'function' });
  const { budget: limit = usual, onProgress } = options;
  if (!(limit > 0)) refuseOption('the budget must be a number above 0');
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
