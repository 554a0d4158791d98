export const FAILURE = 1;
export const BAD_INPUT = 2;

/** Keeps a user's text from sending commands to the terminal. */
export function printable(text: string): string {
  return text.replaceAll(/\p{Cc}/gu, '\uFFFD');
}

export function warn(message: string): void {
  process.stderr.write(`throughline: ${printable(message)}\n`);
}

/** Says what went wrong, and sets the exit status. A failure of ours outranks bad input. */
export function report(message: string, status: number): void {
  warn(message);
  if (process.exitCode !== FAILURE) process.exitCode = status;
}
