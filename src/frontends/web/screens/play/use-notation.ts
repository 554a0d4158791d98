import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { Legend } from '../../../play/legend.ts';
import { NOTATION_BOARD, notationRows } from '../../../play/notation-view.ts';
import type { PlayViewOptions } from '../../../play/play-view.ts';
import type { Session } from '../../../play/session.ts';

/** Adds shades and corner notes to a view, in a game that has them. Those already made stay on show while the switch is off. */
export function useNotation(
  root: RefObject<HTMLElement | null>,
  session: Session,
  options: PlayViewOptions,
): PlayViewOptions {
  const { notation } = session.state.options;
  const isOn = options.aids.notation === true;
  const legend = useMemo(() => new Legend(), []);
  useLayoutEffect(() => {
    if (notation) session.dispatch({ type: 'notation', isOn });
  }, [session, isOn]);
  if (!notation) return options;
  return {
    ...options,
    extension: NOTATION_BOARD,
    rows: isOn ? (state) => notationRows(state, options.takesLetters) : options.rows,
    message(state) {
      const host = root.current?.querySelector<HTMLElement>('.message');
      const message = options.message(state);
      return host ? legend.show(host, state, message) : message;
    },
  };
}
