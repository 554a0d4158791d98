import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from './dialog.tsx';
import { TextToCopy } from './fields.tsx';

/** Where the clipboard is refused, it shows the text for copying by hand. */
export function CopyButton({
  text,
  label = 'Copy',
}: {
  text: string;
  label?: string;
}): JSX.Element {
  const [copied, setCopied] = useState<string>();
  const [isRefused, setRefused] = useState(false);
  const copy = async (): Promise<void> => {
    try {
      // A page that is not served securely has no clipboard, which also ends up below.
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      setRefused(true);
    }
  };
  return (
    <>
      <button type="button" class="pill primary" aria-live="polite" onClick={() => void copy()}>
        {copied === text ? 'Copied' : label}
      </button>
      {isRefused && (
        <Dialog title="Copy it by hand" onClose={() => setRefused(false)}>
          <p class="note">This browser does not let the game use the clipboard.</p>
          <TextToCopy label="Text to copy" text={text} />
        </Dialog>
      )}
    </>
  );
}
