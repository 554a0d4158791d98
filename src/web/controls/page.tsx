import { ChevronLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Genre } from '../../core/genre.ts';
import { addressOf } from '../routes.ts';
import { useServices } from '../services.ts';

/** Leads to a game's board, or else to the first screen. */
export function BackLink({ genre }: { genre?: Genre }): JSX.Element {
  const { router } = useServices();
  const label = genre ? 'Back to the puzzle' : 'All games';
  return (
    <a
      class="icon"
      href={addressOf(genre ? router.boardOf(genre) : { screen: 'home' })}
      aria-label={label}
      title={label}
    >
      <ChevronLeft aria-hidden="true" />
    </a>
  );
}

/** A page of reading. One that belongs to a game is one tap from its board. */
export function Page({
  genre,
  title,
  children,
}: {
  genre?: Genre;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="page">
      <header class="bar">
        <BackLink genre={genre} />
        <h1>{title}</h1>
      </header>
      <main>{children}</main>
    </div>
  );
}
