import type { Session } from './session.ts';

/** Bounds the time that a crash can take off the clock. */
const SAVE_EVERY_MILLISECONDS = 5000;

/**
 * Keeps a session's clock running only while its page is on show and its board is not covered.
 * Returns the function that looks again.
 */
export function watchVisibility(
  session: Session,
  page: Document,
  isCovered: () => boolean,
  signal: AbortSignal,
): () => void {
  const setVisible = (isVisible: boolean): void =>
    session.dispatch({ type: 'visibility', isVisible });
  const look = (): void => setVisible(!page.hidden && !isCovered());
  // A page that was frozen, or kept for Back, has missed what other tabs saved meanwhile.
  const resume = (): void => {
    if (!page.hidden) session.reload();
    look();
  };
  page.addEventListener('visibilitychange', resume, { signal });
  page.defaultView?.addEventListener('pageshow', resume, { signal });
  page.defaultView?.addEventListener('pagehide', () => setVisible(false), { signal });
  const isSaveDue = (): boolean =>
    session.state.runningSince !== undefined && !session.state.preview;
  const saving = setInterval(() => isSaveDue() && look(), SAVE_EVERY_MILLISECONDS);
  signal.addEventListener('abort', () => clearInterval(saving));
  return look;
}
