import { ChevronLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Player } from '../../core/player.ts';
import { addressOfLastBoard } from '../routes.ts';

/** Leads to a game's board, or else to the first screen. */
export function BackLink({ player }: { player?: Player }): JSX.Element {
  const label = player ? 'Back to the puzzle' : 'All games';
  return (
    <a
      class="icon"
      href={player ? addressOfLastBoard(player) : '#/'}
      aria-label={label}
      title={label}
    >
      <ChevronLeft aria-hidden="true" />
    </a>
  );
}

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
  return (
    <div class="page">
      <header class="bar">
        <BackLink player={player} />
        <h1>{title}</h1>
      </header>
      <main>{children}</main>
    </div>
  );
}
