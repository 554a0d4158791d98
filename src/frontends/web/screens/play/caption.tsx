import type { JSX } from 'preact';
import { describeSize } from '../../../../core/board.ts';
import type { Verdict } from '../../../../core/genre.ts';
import { dailyRecipe, formatDay, streakOn, type Day } from '../../../../game/state/daily.ts';
import type { Dispatch } from '../../../../game/state/events.ts';
import type { Game } from '../../../../game/state/game.ts';
import { formatTime } from '../../../../game/state/statistics.ts';
import { isTestSlot } from '../../../../game/storage/play-tests.ts';
import { CopyButton } from '../../controls/copy-button.tsx';
import { lazy } from '../../controls/lazy.tsx';
import { addressOf } from '../../routes.ts';
import { useServices } from '../../services.ts';
import type { PlaySetup } from './use-play-session.ts';

const CourseCaption = lazy(async () => (await import('../coach/screens.ts')).CourseCaption);

const SOLUTIONS: Readonly<Record<Verdict, string>> = {
  unique: 'One solution',
  multiple: 'Several solutions',
  none: 'No solution',
  unknown: 'Solutions unknown',
};

function describe({ board, verdict }: Game, isTest: boolean): string {
  const rule = board.cover ? 'Fill every cell' : 'Cells may stay empty';
  const parts = [isTest ? 'Play-test' : `${describeSize(board)}`, SOLUTIONS[verdict]];
  return (board.genre.withCover ? [...parts, rule] : parts).join(' · ');
}

/** It says nothing of the board but its size. */
function resultToCopy({ board, elapsed, hinted }: Game, day: Day, streak: number): string {
  const figures = [
    `${describeSize(board)} in ${formatTime(elapsed)}`,
    hinted ? 'with hints' : 'no hints',
    ...(streak > 1 ? [`${streak} days in a row`] : []),
  ];
  return `Throughline daily ${board.genre.title}, ${day}\n${figures.join(' · ')}`;
}

interface CaptionProps {
  readonly setup: PlaySetup;
  readonly game: Game | undefined;
  readonly dispatch: Dispatch;
}

function DailyCaption({
  setup: {
    source: { genre },
    slot,
  },
  game,
  day,
}: CaptionProps & { day: Day }): JSX.Element {
  const { today } = useServices();
  const isSolved = game?.outcome === 'solved';
  const date = formatDay(day, { weekday: 'short', day: 'numeric', month: 'short' });
  return (
    <div class="caption">
      <a href={addressOf({ screen: 'daily', genre })}>
        {isSolved ? date : `Daily · ${date} · ${dailyRecipe(genre, day).level}`}
      </a>
      {isSolved && (
        <CopyButton
          label="Copy result"
          text={resultToCopy(game, day, streakOn(slot.results, day))}
        />
      )}
      {day !== today.value && (
        <a class="pill" href={addressOf({ screen: 'play-daily', genre, day: today.value })}>
          Today’s
        </a>
      )}
    </div>
  );
}

/** Stands in for the preset picker during a trial, and above any puzzle that is not a preset's. */
export function Caption(props: CaptionProps): JSX.Element {
  const { setup, game, dispatch } = props;
  const { day, genre, technique, tiling } = setup.source;
  if (technique && game?.trial === undefined)
    return (
      <div class="caption">
        <CourseCaption
          genre={genre}
          technique={technique}
          tiling={tiling}
          isSolved={game?.outcome === 'solved'}
        />
      </div>
    );
  if (game?.trial === undefined)
    return day ? (
      <DailyCaption {...props} day={day} />
    ) : (
      <p class="caption">{game && describe(game, isTestSlot(setup.source.slot))}</p>
    );
  const end = (action: 'trial' | 'discard'): void => dispatch({ type: 'action', action });
  return (
    <div class="caption trial" role="group" aria-label="Trial mode">
      <span>Trial mode</span>
      <button type="button" class="pill" title="Keep (T)" onClick={() => end('trial')}>
        Keep
      </button>
      <button type="button" class="pill" title="Throw away (D)" onClick={() => end('discard')}>
        Throw away
      </button>
    </div>
  );
}
