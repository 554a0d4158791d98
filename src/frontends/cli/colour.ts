import { styleText } from 'node:util';

export type Style = Parameters<typeof styleText>[0];

/** NO_COLOR outranks FORCE_COLOR, as a user's own setting outranks a script's. */
export function wantsColour({ env, stdout }: NodeJS.Process): boolean {
  if (env.NO_COLOR) return false;
  if (env.FORCE_COLOR !== undefined) return !['0', 'false'].includes(env.FORCE_COLOR);
  return stdout.isTTY && stdout.hasColors();
}

/** A worker's own output is no terminal, so the choice is made for it. */
export function styled(style: Style, text: string): string {
  return styleText(style, text, { validateStream: false });
}
