import { signal } from '@preact/signals';
import { USUAL, type Setup } from '../../lab/setup.ts';

/** The reader's choices. They outlast the page, so that a visit to a sample board loses none. */
export const setup = signal<Setup>(USUAL);
export const showsPublished = signal(false);

export function choose(change: Partial<Setup>): void {
  setup.value = { ...setup.value, ...change };
  // Any seed will do for the published set-up; any other change makes it the reader's own.
  if (change.seed === undefined) showsPublished.value = false;
}
