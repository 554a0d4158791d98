import { ChevronLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Frontend } from '../../core/frontend.ts';
import { addressOfLastBoard } from '../routes.ts';

/** Leads to a game's board, or else to the first screen. */
export function BackLink({ frontend }: { frontend?: Frontend }): JSX.Element {
  const label = frontend ? 'Back to the puzzle' : 'All games';
  return (
    <a
      class="icon"
      href={frontend ? addressOfLastBoard(frontend) : '#/'}
      aria-label={label}
      title={label}
    >
      <ChevronLeft aria-hidden="true" />
    </a>
  );
}

/** A page of reading. One that belongs to a game is one tap from its board. */
export function Page({
  frontend,
  title,
  children,
}: {
  frontend?: Frontend;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="page">
      <header class="bar">
        <BackLink frontend={frontend} />
        <h1>{title}</h1>
      </header>
      <main>{children}</main>
    </div>
  );
}
