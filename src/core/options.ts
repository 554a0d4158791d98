import * as v from 'valibot';
import { ThroughlineError } from './errors.ts';
import { eitherOf } from './words.ts';

export function refuseOption(message: string): never {
  throw new ThroughlineError('invalid-option', message);
}

// Each message completes "the option NAME must be".
export const TEXT = v.string('a string');
export const NUMBER = v.number('a number');
export const SWITCH = v.boolean('true or false');
export const CALLBACK = v.function('a function');

export function choiceOf(choices: readonly string[]): v.GenericSchema {
  return v.picklist(choices, ({ received }) => `${eitherOf(choices)}, not ${received}`);
}

/** Types do not guard a caller in plain JavaScript. An option of another name is refused, as it is likely a slip. */
export function checkOptions<Options extends object>(
  options: Options,
  schemas: Record<keyof Options, v.GenericSchema>,
): void {
  const schema = v.objectWithRest(
    v.partial(v.object(schemas as v.ObjectEntries)).entries,
    v.undefined(),
  );
  const [issue] = v.safeParse(schema, options, { abortEarly: true }).issues ?? [];
  if (!issue) return;
  if (!issue.path) refuseOption('the options must be an object');
  const name = String(issue.path[0].key);
  refuseOption(
    Object.hasOwn(schemas, name)
      ? `the option "${name}" must be ${issue.message}`
      : `there is no option ${JSON.stringify(name)} here, only ${eitherOf(Object.keys(schemas))}`,
  );
}

export function checkChoice(name: string, value: unknown, choices: readonly string[]): void {
  const [issue] = v.safeParse(choiceOf(choices), value).issues ?? [];
  if (issue) refuseOption(`the ${name} must be ${issue.message}`);
}
