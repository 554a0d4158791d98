import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Genre, Preset } from '../../../../core/genre.ts';
import { presetById } from '../../../../game/state/presets.ts';
import { formatTime, statisticsOf, type Result } from '../../../../game/state/statistics.ts';
import { Confirm } from '../../controls/dialog.tsx';
import { lazy } from '../../controls/lazy.tsx';
import { Page } from '../../controls/page.tsx';
import { useStored } from '../../controls/use-stored.ts';
import type { Repository } from '../../../../game/storage/repository.ts';
import { playedSlots, readResults, resultsEntry } from '../../../../game/storage/results.ts';
import { addressOf } from '../../routes.ts';
import { useServices } from '../../services.ts';

const RecentTimes = lazy(async () => (await import('./recent-times.tsx')).RecentTimes);

interface PresetResults {
  readonly preset: Preset;
  readonly results: readonly Result[];
}

/** Every listed preset, and each custom one that has been played. */
function readRows(repository: Repository, genre: Genre): PresetResults[] {
  const played = playedSlots(repository, genre).flatMap((slot) => presetById(genre, slot) ?? []);
  return [...new Set([...genre.presets, ...played])].map((preset) => ({
    preset,
    results: readResults(repository, genre, preset.id),
  }));
}

function Figures({ preset, results }: PresetResults): JSX.Element {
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

export function StatisticsScreen({ genre }: { genre: Genre }): JSX.Element {
  const { repository, archive } = useServices();
  const rows = useStored() ? readRows(repository, genre) : [];
  const confirming = useSignal(false);
  const close = (): void => void (confirming.value = false);
  const reset = (): void => {
    for (const slot of playedSlots(repository, genre)) repository.remove(resultsEntry(genre, slot));
  };
  return (
    <Page genre={genre} title={`${genre.title} statistics`}>
      {rows.map((row) => (
        <Figures key={row.preset.id} {...row} />
      ))}
      <p class="note">
        New on an unfinished puzzle abandons it and ends the streak; switching preset only parks it.
        A solve with a hint counts, but sets no best time.{' '}
        <a href={addressOf({ screen: 'daily', genre })}>Daily puzzles</a> have their own streak.
      </p>
      {/* Results that have not come from the archive would outlast a reset. */}
      {rows.length > 0 && !archive.hasFailed && (
        <button type="button" class="pill" onClick={() => (confirming.value = true)}>
          Reset statistics
        </button>
      )}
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
