import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Zoom } from '../../../board/viewport.ts';
import type { Action } from '../../../core/frontend.ts';
import { dailyStreaks, type Day } from '../../../game/daily.ts';
import { messageOf } from '../../../game/message.ts';
import type { Standing } from '../../../game/notices.ts';
import { isSameButForStroke, type PlayState } from '../../../game/state.ts';
import { statisticsOf } from '../../../game/statistics.ts';
import { PlayView, type PlayViewOptions } from '../../../play/play-view.ts';
import type { Session } from '../../../play/session.ts';
import { useServices } from '../../services.ts';
import type { PlaySetup } from './use-play-session.ts';

/** By source: the zoom of its puzzle, which outlasts a visit to the guide. */
const createZooms = (): Map<string, { id: string | undefined; zoom: Zoom | undefined }> =>
  new Map();

function standingOf({ source: { day }, slot }: PlaySetup, today: Day): Standing {
  if (!day) return statisticsOf(slot.results);
  // Dailies differ in size, so their times do not compare.
  return {
    bestTime: undefined,
    streak: day === today ? dailyStreaks(slot.results, day).streak : 0,
  };
}

function buttonRows(
  { options, tool }: PlayState,
  wantsPencil: boolean,
): readonly (readonly Action[])[] {
  const { buttons, notes } = options.frontend;
  const showsPencil = notes && (wantsPencil || tool !== 'line');
  return showsPencil ? buttons.with(0, buttons[0].toSpliced(2, 0, 'tool')) : buttons;
}

/** Renders again after each event, but for the steps of a stroke. */
export function usePlayState(session: Session): PlayState {
  const [, setState] = useState(session.state);
  useLayoutEffect(() => {
    const look = (): void =>
      setState((shown) => (isSameButForStroke(shown, session.state) ? shown : session.state));
    look();
    return session.subscribe(look);
  }, [session]);
  return session.state;
}

/** Fills the screen's board, message, buttons and clock. */
export function usePlayView(
  root: RefObject<HTMLElement | null>,
  setup: PlaySetup,
  own: Pick<PlayViewOptions, 'isCovered' | 'onLesson'>,
): RefObject<PlayView | null> {
  const { settings, sounds, storageWarning, today, lasting } = useServices();
  const { session, source } = setup;
  const { shortcuts, pencil } = settings.value;
  const zooms = lasting(createZooms);
  const kept = zooms.get(source.key);
  const options: PlayViewOptions = {
    ...own,
    aids: settings.value,
    takesLetters: shortcuts,
    rows: (state) => buttonRows(state, pencil),
    labels: session.state.options.frontend.labels,
    warning: storageWarning.value,
    message: (state) =>
      messageOf(state, {
        standing: source.slot.results ? () => standingOf(setup, today.peek()) : undefined,
        zooming: matchMedia('(pointer: coarse)').matches
          ? 'Pinch to zoom, and move the board with two fingers.'
          : 'Scroll to zoom, and move the board with Shift and a drag.',
      }),
    board: {
      zoom: kept?.id === session.state.game?.id ? kept?.zoom : undefined,
      onZoom: (zoom) => zooms.set(source.key, { id: session.state.game?.id, zoom }),
      onSound: (sound) => sounds.play(sound),
    },
  };
  const view = useRef<PlayView>(null);
  useLayoutEffect(() => {
    view.current = root.current && new PlayView(root.current, session, options);
    return () => view.current?.destroy();
  }, [session]);
  useLayoutEffect(() => view.current?.set(options));
  return view;
}
