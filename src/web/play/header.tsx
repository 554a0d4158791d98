import { CircleHelp, EllipsisVertical, Volume2, VolumeX } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { formatTime } from '../../game/statistics.ts';
import { IconButton } from '../fields.tsx';
import { addressOf } from '../routes.ts';
import { BackLink } from '../screens/page.tsx';
import { settings, toggleMute } from '../storage.ts';
import type { Table } from './table.ts';

function Clock({ table }: { table: Table }): JSX.Element {
  const [time, setTime] = useState('');
  const game = table.game.value;
  useLayoutEffect(() => {
    const read = (): void => setTime(formatTime(table.session.elapsed));
    const timer = setInterval(read, 200);
    read();
    return () => clearInterval(timer);
  }, [table, game]);
  return (
    <span class="clock" role="timer" aria-label="Time">
      {time}
    </span>
  );
}

/** It changes on each step of a stroke, so it is drawn apart from the rest. */
function Progress({ table }: { table: Table }): JSX.Element {
  const { frontend, pen, adviser } = table;
  const game = table.game.value;
  const marks = adviser.tour.value?.marks ?? pen.marks.value ?? game?.history.marks;
  return <span class="progress">{game && marks && frontend.progress(game.board, marks)}</span>;
}

export function Header({ table }: { table: Table }): JSX.Element {
  const { frontend } = table;
  const { muted } = settings.value;
  return (
    <header class="bar">
      <BackLink />
      <div class="heading">
        <h1>{frontend.genre.title}</h1>
        <Clock table={table} />
        <Progress table={table} />
      </div>
      <a class="icon" href={addressOf(frontend, 'guide')} aria-label="Guide" title="Guide">
        <CircleHelp aria-hidden="true" />
      </a>
      <IconButton
        icon={muted ? VolumeX : Volume2}
        label="Mute"
        title="Mute (M)"
        aria-pressed={muted}
        onClick={toggleMute}
      />
      <IconButton
        icon={EllipsisVertical}
        label="More"
        title="More"
        aria-haspopup="dialog"
        onClick={() => table.showDialog('sheet')}
      />
    </header>
  );
}
