import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isLinkPath } from '../../../formats/link.ts';
import type { Game } from '../../../game/game.ts';
import { formatTime } from '../../../game/statistics.ts';
import { GENRES } from '../../../genres/frontends.ts';
import { Confirm } from '../../controls/dialog.tsx';
import { addressOf } from '../../routes.ts';
import { PuzzleCard } from './puzzle-card.tsx';
import { gamesEntry } from '../../../storage/games.ts';
import type { Entry, Repository } from '../../../storage/repository.ts';
import { useServices } from '../../services.ts';

function savedGames(repository: Repository): { entry: Entry<readonly Game[]>; game: Game }[] {
  return GENRES.flatMap((genre) => {
    const start = gamesEntry(genre, '').key;
    const slots = repository.keysFrom(start).map((key) => key.slice(start.length));
    return slots.filter(isLinkPath).flatMap((slot) => {
      const entry = gamesEntry(genre, slot);
      return (repository.read(entry) ?? []).slice(-1).map((game) => ({ entry, game }));
    });
  });
}

export function OpenedBefore(): JSX.Element | null {
  const { repository } = useServices();
  const [saved, setSaved] = useState<ReturnType<typeof savedGames>>([]);
  const [doomed, setDoomed] = useState<Entry<readonly Game[]>>();
  // Read only now, as the screen before tidies its own save away when it goes.
  useLayoutEffect(() => setSaved(savedGames(repository)), []);
  if (saved.length === 0) return null;
  const remove = (entry: Entry<readonly Game[]>): void => {
    repository.remove(entry);
    setSaved(savedGames(repository));
  };
  return (
    <>
      <h2>Opened before</h2>
      <ul class="cards">
        {saved.map(({ entry, game: { board, history, outcome, elapsed } }) => (
          <PuzzleCard
            key={entry.key}
            reading={{ board, marks: history.marks }}
            remark={`${outcome ? 'Finished' : 'In progress'}, ${formatTime(elapsed)}`}
          >
            <a class="pill" href={addressOf({ screen: 'play-link', board })}>
              Continue
            </a>
            <button type="button" class="pill" onClick={() => setDoomed(entry)}>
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
