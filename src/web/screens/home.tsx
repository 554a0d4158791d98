import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { FRONTENDS } from '../../genres/frontends.ts';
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
        {FRONTENDS.map((frontend) => (
          <a
            key={frontend.genre.name}
            class={`card ${gameClass(frontend)}`}
            href={addressOf(frontend)}
          >
            <span class="emblem" aria-hidden="true">
              <Diagram frontend={frontend} rows={frontend.emblem} label="" />
            </span>
            <div>
              <h2>{frontend.genre.title}</h2>
              <p>{frontend.tagline}</p>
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
