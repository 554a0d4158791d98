import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

export function CopyButton({
  text,
  label = 'Copy',
}: {
  text: string;
  label?: string;
}): JSX.Element {
  const [latest, setLatest] = useState<{ text: string; outcome: string }>();
  const copy = async (): Promise<void> => {
    try {
      // A page that is not served securely has no clipboard, which also ends up below.
      await navigator.clipboard.writeText(text);
      setLatest({ text, outcome: 'Copied' });
    } catch {
      setLatest({ text, outcome: 'Blocked: copy it by hand' });
    }
  };
  return (
    <button type="button" class="pill primary" aria-live="polite" onClick={() => void copy()}>
      {latest?.text === text ? latest.outcome : label}
    </button>
  );
}
