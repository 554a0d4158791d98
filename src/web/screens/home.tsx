import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { PLAYERS } from '../../genres/players.ts';
import { Diagram } from '../board/diagram.tsx';
import { gameClass } from '../board/inks.ts';
import { addressOf } from '../routes.ts';
import { betweenPuzzles } from '../updates.ts';

const PAGES = { daily: 'Daily', open: 'Open', edit: 'Editor', print: 'Print', lab: 'Lab' };

export function HomeScreen({ fault }: { fault: string | undefined }): JSX.Element {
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
        {PLAYERS.map((player) => (
          <a key={player.genre.name} class={`card ${gameClass(player)}`} href={addressOf(player)}>
            <span class="emblem" aria-hidden="true">
              <Diagram player={player} rows={player.emblem} label="" />
            </span>
            <div>
              <h2>{player.genre.title}</h2>
              <p>{player.tagline}</p>
            </div>
          </a>
        ))}
      </nav>
      <footer>
        <nav class="more" aria-label="More">
          {Object.entries(PAGES).map(([path, name]) => (
            <a key={path} class="pill" href={`#/${path}`}>
              {name}
            </a>
          ))}
        </nav>
        Every puzzle is made on your device. No account, and nothing is uploaded.
      </footer>
    </main>
  );
}
