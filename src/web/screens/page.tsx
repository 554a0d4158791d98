import { ChevronLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Player } from '../../core/player.ts';
import { addressOf } from '../routes.ts';

/** A page of reading that belongs to a game, one tap from its board. */
export function Page({
  player,
  title,
  children,
}: {
  player: Player;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="page">
      <header class="bar">
        <a
          class="icon"
          href={addressOf(player)}
          aria-label="Back to the puzzle"
          title="Back to the puzzle"
        >
          <ChevronLeft aria-hidden="true" />
        </a>
        <h1>{title}</h1>
      </header>
      <main>{children}</main>
    </div>
  );
}
