import type { JSX } from 'preact';
import type { Verdict } from '../../core/genre.ts';
import { dailyRecipe, dailyStreaks, formatDay, type Day } from '../../game/daily.ts';
import type { Game } from '../../game/game.ts';
import { formatTime } from '../../game/statistics.ts';
import { focusBoard } from '../board/frame.tsx';
import { CopyButton } from '../exchange/copy-button.tsx';
import { addressOf } from '../routes.ts';
import { today } from '../today.ts';
import type { Table } from './table.ts';

const SOLUTIONS: Readonly<Record<Verdict, string>> = {
  unique: 'One solution',
  multiple: 'Several solutions',
  none: 'No solution',
  unknown: 'Solutions unknown',
};

function describe({ board, verdict }: Game): string {
  const rule = board.cover ? 'Fill every cell' : 'Cells may stay empty';
  const parts = [`${board.width}×${board.height}`, SOLUTIONS[verdict]];
  return (board.genre.extras.includes('cover') ? [...parts, rule] : parts).join(' · ');
}

/** It says nothing of the board but its size. */
function resultToCopy(
  { session, frontend: { genre } }: Table,
  day: Day,
  { board, elapsed, hinted }: Game,
): string {
  const { streak } = dailyStreaks(session.results, today.value);
  const figures = [
    `${board.width}×${board.height} in ${formatTime(elapsed)}`,
    hinted ? 'with hints' : 'no hints',
    ...(streak > 1 ? [`${streak} days in a row`] : []),
  ];
  return `Throughline daily ${genre.title}, ${day}\n${figures.join(' · ')}`;
}

function DailyCaption({ table, day }: { table: Table; day: Day }): JSX.Element {
  const { frontend } = table;
  const game = table.game.value;
  const isSolved = game?.outcome === 'solved';
  const date = formatDay(day, { weekday: 'short', day: 'numeric', month: 'short' });
  return (
    <div class="caption">
      <a href={`#/daily/${frontend.genre.name}`}>
        {isSolved ? date : `Daily · ${date} · ${dailyRecipe(frontend.genre, day).level}`}
      </a>
      {isSolved && <CopyButton label="Copy result" text={resultToCopy(table, day, game)} />}
      {day !== today.value && (
        <a class="pill" href={addressOf(frontend, 'daily', today.value)}>
          Today’s
        </a>
      )}
    </div>
  );
}

/** Stands in for the preset picker during a trial, and above a daily or a puzzle from elsewhere. */
export function Caption({ table }: { table: Table }): JSX.Element {
  const game = table.game.value;
  const { day } = table.source;
  if (game?.trial === undefined)
    return day ? (
      <DailyCaption table={table} day={day} />
    ) : (
      <p class="caption">{game && describe(game)}</p>
    );
  const end = (action: 'trial' | 'discard'): void => {
    // The button that has the focus is about to go.
    focusBoard();
    table.act(action);
  };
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
