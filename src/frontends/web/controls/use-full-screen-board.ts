import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Size } from '../../../grid/polygons.ts';
import type { BoardController } from '../../board/controller.ts';
import { palmDetector } from '../../board/palm.ts';
import { isForControl } from '../../play/keys.ts';

/** Lets a wide board take more than a square of a wide screen. */
export function wideness({ width, height }: Size): Record<string, number> {
  return { '--wideness': Math.max(1, width / height) };
}

/**
 * For a board that has the screen to itself, and so takes keys wherever the focus is.
 * `onKey` comes first, and returns whether the key was the screen's own.
 */
export function useFullScreenBoard(
  board: () => BoardController | null | undefined,
  onKey: (event: KeyboardEvent) => boolean,
  takesLetters: boolean = true,
): void {
  const latest = useRef({ onKey, takesLetters });
  latest.current = { onKey, takesLetters };
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const isPalm = palmDetector();
    const handleKey = (event: KeyboardEvent): void => {
      if (document.querySelector('dialog')) return;
      if (latest.current.onKey(event)) return event.preventDefault();
      const isSwitchedOff = !latest.current.takesLetters && /^\S$/.test(event.key);
      if (!isSwitchedOff && !isForControl(event)) board()?.handleKey(event);
    };
    addEventListener('keydown', handleKey, options);
    // A second finger, wherever it lands, means a pinch or a slip and not a stroke.
    addEventListener(
      'pointerdown',
      (event) => isPalm(event) || event.isPrimary || board()?.cancelStroke(),
      options,
    );
    for (const type of ['pointerup', 'pointercancel'] as const)
      addEventListener(type, isPalm, options);
    addEventListener('beforeprint', () => board()?.fit(), options);
    return () => listening.abort();
  }, []);
}
