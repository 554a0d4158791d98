import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Player } from '../../core/player.ts';
import { PREFIX } from '../../game/store.ts';
import { wakeSound } from '../sound.ts';
import { changeSettings } from '../storage.ts';
import { handleKey } from './keys.ts';
import type { Source } from './source.ts';
import { Table } from './table.ts';

/** Bounds the time that a crash can take off the clock. */
const SAVE_EVERY_MILLISECONDS = 5000;

function remember({ player: { genre }, source: { preset } }: Table): void {
  if (!preset) return;
  changeSettings(({ presets, customs }) => ({
    presets: { ...presets, [genre.name]: preset.id },
    customs: genre.presets.includes(preset) ? customs : { ...customs, [genre.name]: preset.id },
  }));
}

/** Another tab saves its clock every few seconds, which must not disturb a stroke or a hint here. */
function followOtherTab(table: Table): void {
  const { session } = table;
  const position = (): string => JSON.stringify([session.game?.id, session.game?.history]);
  const before = position();
  session.load();
  if (position() === before) return;
  table.pen.cancel();
  table.refresh();
}

/** Ties a table to the page, and returns the function that unties it. */
function connect(table: Table): () => void {
  const { session, pen } = table;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  // A page that was frozen, or kept for Back, has missed what other tabs saved meanwhile.
  const resume = (): void => {
    if (!document.hidden && !session.isRunning) followOtherTab(table);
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
    (event) => event.key === PREFIX + session.gameKey && followOtherTab(table),
    options,
  );
  const saving = setInterval(() => table.showClock(), SAVE_EVERY_MILLISECONDS);
  remember(table);
  table.showClock();
  table.dealer.open();
  return () => {
    listening.abort();
    clearInterval(saving);
    table.close();
  };
}

export function useTable(player: Player, source: Source): Table {
  // A source is a new object each time that its address is read.
  const table = useMemo(() => new Table(player, source), [player, source.game, source.marks]);
  useLayoutEffect(() => connect(table), [table]);
  return table;
}
