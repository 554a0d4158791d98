import { ChevronLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Player } from '../../core/player.ts';
import { addressOfLastBoard } from '../routes.ts';

/** A page of reading. One that belongs to a game is one tap from its board. */
export function Page({
  player,
  title,
  children,
}: {
  player?: Player;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  const back = player ? 'Back to the puzzle' : 'All games';
  return (
    <div class="page">
      <header class="bar">
        <a
          class="icon"
          href={player ? addressOfLastBoard(player) : '#/'}
          aria-label={back}
          title={back}
        >
          <ChevronLeft aria-hidden="true" />
        </a>
        <h1>{title}</h1>
      </header>
      <main>{children}</main>
    </div>
  );
}
