import { effect } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Frontend } from '../../core/frontend.ts';
import { PREFIX } from '../../game/store.ts';
import { addressOf, rereadRoute } from '../routes.ts';
import { wakeSound } from '../sound.ts';
import { changeSettings } from '../storage.ts';
import { today } from '../today.ts';
import { betweenPuzzles } from '../updates.ts';
import { handleKey } from './keys.ts';
import { DAILY, type Source } from './source.ts';
import { Table } from './table.ts';

/** Bounds the time that a crash can take off the clock. */
const SAVE_EVERY_MILLISECONDS = 5000;

function remember({ frontend: { genre }, source: { preset } }: Table): void {
  if (!preset) return;
  changeSettings(({ presets, customs }) => ({
    presets: { ...presets, [genre.name]: preset.id },
    customs: genre.presets.includes(preset) ? customs : { ...customs, [genre.name]: preset.id },
  }));
}

/** Ties a table to the page, and returns the function that unties it. */
function connect(table: Table): () => void {
  const { session, pen } = table;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  // A page that was frozen, or kept for Back, has missed what other tabs saved meanwhile.
  const resume = (): void => {
    if (!document.hidden && !session.isRunning) table.reload();
    table.showClock();
  };
  document.addEventListener('visibilitychange', resume, options);
  addEventListener('pageshow', resume, options);
  addEventListener('pagehide', () => session.setVisible(false), options);
  for (const type of ['pointerdown', 'pointerup', 'keydown'])
    addEventListener(type, wakeSound, options);
  addEventListener('keydown', (event) => handleKey(table, event), options);
  // A second finger, wherever it lands, means a pinch or a slip and not a stroke.
  addEventListener('pointerdown', (event) => event.isPrimary || pen.cancel(), options);
  addEventListener(
    'storage',
    (event) => event.key === PREFIX + session.gameKey && table.reload(),
    options,
  );
  const saving = setInterval(() => pen.isDown || table.showClock(), SAVE_EVERY_MILLISECONDS);
  remember(table);
  table.showClock();
  table.dealer.open();
  const stopWatching = effect(() => {
    const game = table.game.value;
    const isUntouched =
      game?.history.moves.length === 0 &&
      !pen.marks.value &&
      !table.dialog.value &&
      !table.dealer.waiting.value;
    betweenPuzzles.value = isUntouched;
    // At midnight the next daily takes the place of one that has not been begun. One that has keeps its own address.
    const { day } = table.source;
    if (day && isUntouched && day !== today.value) rereadRoute();
    if (day && game?.history.moves.length && location.hash === addressOf(table.frontend, DAILY))
      history.replaceState(null, '', addressOf(table.frontend, DAILY, day));
  });
  return () => {
    stopWatching();
    betweenPuzzles.value = false;
    listening.abort();
    clearInterval(saving);
    table.close();
  };
}

export function useTable(frontend: Frontend, source: Source): Table {
  // A source is a new object each time that its address is read.
  const table = useMemo(() => new Table(frontend, source), [frontend, source.game, source.marks]);
  useLayoutEffect(() => connect(table), [table]);
  return table;
}
