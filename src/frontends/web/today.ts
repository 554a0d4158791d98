import { signal, type ReadonlySignal } from '@preact/signals';
import { localDay, type Day } from '../../game/state/daily.ts';

/** A timer set for midnight alone would be wrong after a sleep or a change of time zone. */
const LOOK_EVERY_MILLISECONDS = 10_000;

export function watchDate(): { today: ReadonlySignal<Day>; lookAtDate: () => Day } {
  const today = signal(localDay(new Date()));
  const lookAtDate = (): Day => (today.value = localDay(new Date()));
  const keepLooking = (): void => {
    lookAtDate();
    const untilMidnight = new Date().setHours(24, 0, 0, 0) - Date.now();
    setTimeout(keepLooking, Math.min(LOOK_EVERY_MILLISECONDS, untilMidnight));
  };
  keepLooking();
  // The timer may be late, and a first mark must not land on yesterday's puzzle.
  for (const type of ['visibilitychange', 'pointerdown', 'keydown'])
    document.addEventListener(type, lookAtDate, { capture: true });
  return { today, lookAtDate };
}
