import { useLayoutEffect, useRef } from 'preact/hooks';
import { writeView, type SavedView } from '../../../game/storage/views.ts';
import { useServices } from '../services.ts';

/** A pinch changes the view in every frame, so it is saved only when it rests. */
const REST_MILLISECONDS = 300;

/** Returns the function that saves a board's view. What is waiting is saved at once when the board or the page goes. */
export function useViewSaver(name: string): (view: () => SavedView) => void {
  const { repository } = useServices();
  const waiting = useRef<{ view: () => SavedView; timer: ReturnType<typeof setTimeout> }>(
    undefined,
  );
  const save = (): void => {
    if (waiting.current) writeView(repository, waiting.current.view());
    waiting.current = undefined;
  };
  useLayoutEffect(() => {
    addEventListener('pagehide', save);
    return () => (removeEventListener('pagehide', save), save());
  }, [name]);
  return (view) => {
    clearTimeout(waiting.current?.timer);
    waiting.current = { view, timer: setTimeout(save, REST_MILLISECONDS) };
  };
}
