import { refuseOption } from '../core/options.ts';
import { eitherOf } from '../core/words.ts';
import { quoted } from '../formats/reading.ts';

export { refuseOption };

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
