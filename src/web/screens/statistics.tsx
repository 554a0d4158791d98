import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Genre, Preset } from '../../core/genre.ts';
import type { Frontend } from '../../core/frontend.ts';
import { presetById } from '../../game/presets.ts';
import { RESULTS } from '../../game/saves.ts';
import { resultsKey } from '../../game/session.ts';
import { formatTime, statisticsOf, type Result } from '../../game/statistics.ts';
import { Confirm } from '../dialog.tsx';
import { lazy } from '../lazy.tsx';
import { store } from '../storage.ts';
import { Page } from './page.tsx';

const RecentTimes = lazy(async () => (await import('./recent-times.tsx')).RecentTimes);

interface Row {
  readonly preset: Preset;
  readonly results: readonly Result[];
}

/** Every listed preset, and each custom one that has been played. */
function readRows(genre: Genre): Row[] {
  const start = resultsKey(genre, '');
  const played = store
    .keysFrom(start)
    .flatMap((key) => presetById(genre, key.slice(start.length)) ?? []);
  return [...new Set([...genre.presets, ...played])].map((preset) => ({
    preset,
    results: store.read(resultsKey(genre, preset.id), RESULTS) ?? [],
  }));
}

function Figures({ preset, results }: Row): JSX.Element {
  const { solved, abandoned, bestTime, solveRate, streak, bestStreak } = statisticsOf(results);
  const figures = {
    'Best time': bestTime === undefined ? '–' : formatTime(bestTime),
    'Solve rate': solveRate === undefined ? '–' : `${Math.round(solveRate * 100)}%`,
    Streak: streak,
    'Best streak': bestStreak,
  };
  return (
    <section class="figures" aria-label={preset.title}>
      <h2>{preset.title}</h2>
      <p class="note">
        {solved} solved, {abandoned} abandoned
      </p>
      <dl>
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {solved > 1 && <RecentTimes solves={results.filter(({ time }) => time !== undefined)} />}
    </section>
  );
}

export function StatisticsScreen({ frontend }: { frontend: Frontend }): JSX.Element {
  const { genre } = frontend;
  const rows = useSignal(readRows(genre));
  const confirming = useSignal(false);
  const close = (): void => void (confirming.value = false);
  const reset = (): void => {
    for (const key of store.keysFrom(resultsKey(genre, ''))) store.remove(key);
    rows.value = readRows(genre);
  };
  return (
    <Page frontend={frontend} title={`${genre.title} statistics`}>
      {rows.value.map((row) => (
        <Figures key={row.preset.id} {...row} />
      ))}
      <p class="note">
        New on an unfinished puzzle abandons it and ends the streak; switching preset only parks it.
        A solve with a hint counts, but sets no best time.{' '}
        <a href={`#/daily/${genre.name}`}>Daily puzzles</a> have their own streak.
      </p>
      <button type="button" class="pill" onClick={() => (confirming.value = true)}>
        Reset statistics
      </button>
      {confirming.value && (
        <Confirm
          title="Reset statistics?"
          keep="Keep them"
          act="Reset"
          onAct={reset}
          onClose={close}
        >
          This erases all of your {genre.title} times and streaks, daily ones too, and cannot be
          undone. Puzzles in progress are kept.
        </Confirm>
      )}
    </Page>
  );
}
