import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { FRONTENDS, GENRES } from '../../../genres/frontends.ts';
import { DiagramBoard } from '../../controls/static-board.tsx';
import { KeepingAdvice } from '../../controls/storage-notes.tsx';
import { gameClass } from '../../palettes.ts';
import { addressOf, type Route } from '../../routes.ts';
import { useServices } from '../../services.ts';

const PAGES: Readonly<Record<string, Route>> = {
  Daily: { screen: 'daily', genre: GENRES[0] },
  Unfinished: { screen: 'unfinished' },
  Open: { screen: 'open' },
  Editor: { screen: 'edit', genre: GENRES[0] },
  Print: { screen: 'print' },
  Lab: { screen: 'lab' },
};

export function HomeScreen({ fault }: { fault: string | undefined }): JSX.Element {
  const { betweenPuzzles } = useServices();
  useLayoutEffect(() => {
    betweenPuzzles.value = true;
    return () => void (betweenPuzzles.value = false);
  }, []);
  return (
    <main class="home">
      <header>
        <h1>Throughline</h1>
        <p>Puzzles in which you draw a line. Each has one solution, and none needs a guess.</p>
        {fault && (
          <p class="fault" role="alert">
            {fault}
          </p>
        )}
      </header>
      <nav aria-label="Games">
        {FRONTENDS.map(({ genre, emblem, tagline }) => (
          <a
            key={genre.name}
            class={`card ${gameClass(genre)}`}
            href={addressOf({ screen: 'play', genre })}
          >
            <span class="emblem" aria-hidden="true">
              <DiagramBoard genre={genre} rows={emblem} label="" />
            </span>
            <div>
              <h2>{genre.title}</h2>
              <p>{tagline}</p>
            </div>
          </a>
        ))}
      </nav>
      <footer>
        <nav class="more" aria-label="More">
          {Object.entries(PAGES).map(([name, route]) => (
            <a key={name} class="pill" href={addressOf(route)}>
              {name}
            </a>
          ))}
        </nav>
        <p>Every puzzle is made on your device. No account, and nothing is uploaded.</p>
        <KeepingAdvice />
      </footer>
    </main>
  );
}
