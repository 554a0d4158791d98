import { signal, type ReadonlySignal } from '@preact/signals';
import { localDay, type Day } from '../game/daily.ts';

/** A timer set for midnight would be wrong after a sleep or a change of time zone, so the date is simply looked at often. */
const LOOK_EVERY_MILLISECONDS = 10_000;

export function watchDate(): { today: ReadonlySignal<Day>; lookAtDate: () => Day } {
  const today = signal(localDay(new Date()));
  const lookAtDate = (): Day => (today.value = localDay(new Date()));
  setInterval(lookAtDate, LOOK_EVERY_MILLISECONDS);
  document.addEventListener('visibilitychange', lookAtDate);
  return { today, lookAtDate };
}
