import { signal } from '@preact/signals';
import type { JSX } from 'preact';

const said = signal({ text: '', count: 0 });

/** Tells a screen reader what a key has done. */
export function announce(text: string): void {
  said.value = { text: text.trim(), count: said.peek().count + 1 };
}

export function Announcer(): JSX.Element {
  const { text, count } = said.value;
  return (
    <p class="unseen announcer" aria-live="polite" aria-atomic="true">
      {/* A new element each time, so that the same words are read again. */}
      <span key={count}>{text}</span>
    </p>
  );
}
