import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isLinkPath } from '../../formats/link.ts';
import type { Game } from '../../game/game.ts';
import { gamesCodec } from '../../game/saves.ts';
import { gameKey } from '../../game/session.ts';
import { formatTime } from '../../game/statistics.ts';
import { GENRES } from '../../genres/frontends.ts';
import { Confirm } from '../dialog.tsx';
import { addressOfBoard } from '../routes.ts';
import { store } from '../storage.ts';
import { PuzzleCard } from './puzzle-card.tsx';

function savedGames(): { key: string; game: Game }[] {
  return GENRES.flatMap((genre) => {
    const start = gameKey(genre, '');
    return store
      .keysFrom(start)
      .filter((key) => isLinkPath(key.slice(start.length)))
      .flatMap((key) =>
        (store.read(key, gamesCodec(genre)) ?? []).slice(-1).map((game) => ({ key, game })),
      );
  });
}

export function OpenedBefore(): JSX.Element | null {
  const [saved, setSaved] = useState(savedGames);
  const [doomed, setDoomed] = useState<string>();
  if (saved.length === 0) return null;
  const remove = (key: string): void => {
    store.remove(key);
    setSaved(savedGames());
  };
  return (
    <>
      <h2>Opened before</h2>
      <ul class="cards">
        {saved.map(({ key, game: { board, history, outcome, elapsed } }) => (
          <PuzzleCard
            key={key}
            reading={{ board, marks: history.marks }}
            remark={`${outcome ? 'Finished' : 'In progress'}, ${formatTime(elapsed)}`}
          >
            <a class="pill" href={addressOfBoard(board)}>
              Continue
            </a>
            <button type="button" class="pill" onClick={() => setDoomed(key)}>
              Remove
            </button>
          </PuzzleCard>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title="Remove this puzzle?"
          keep="Keep it"
          act="Remove"
          onAct={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          This erases the puzzle and your marks on it, and cannot be undone.
        </Confirm>
      )}
    </>
  );
}
