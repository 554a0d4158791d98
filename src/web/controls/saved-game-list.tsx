import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../game/game.ts';
import { gamesIn } from '../../game/saved-games.ts';
import { formatTime } from '../../game/statistics.ts';
import { frontendFor, GENRES } from '../../genres/frontends.ts';
import { GameSlot } from '../../storage/game-slot.ts';
import { savedSlots } from '../../storage/games.ts';
import type { Repository } from '../../storage/repository.ts';
import { addressOf } from '../routes.ts';
import { placeOf, type Place } from '../saved-places.ts';
import { useServices } from '../services.ts';
import { Confirm } from './dialog.tsx';
import { PuzzleCard } from './puzzle-card.tsx';

const PAGE = 12;

interface Listed extends Place {
  readonly slot: GameSlot;
  readonly game: Game;
}

interface Props {
  readonly isListed: (game: Game, slotName: string) => boolean;
  readonly heading?: string;
  /** What to show if there are none. */
  readonly children?: ComponentChildren;
}

/** Those that have had the most time come first. */
function readList(repository: Repository, isListed: Props['isListed']): Listed[] {
  return GENRES.flatMap((genre) =>
    savedSlots(repository, genre).flatMap((slotName) => {
      const slot = new GameSlot(repository, genre, slotName);
      const saved = slot.read();
      const solved = new Set(
        slot.results.flatMap(({ id, time }) => (time === undefined ? [] : id)),
      );
      // Another copy of a puzzle may have been solved since.
      return (saved ? gamesIn(saved) : [])
        .filter(({ id }) => !solved.has(id))
        .flatMap((game) => {
          const place = isListed(game, slotName) && placeOf(genre, slotName, game.board);
          return place ? { ...place, slot, game } : [];
        });
    }),
  ).toSorted((first, second) => second.game.elapsed - first.game.elapsed);
}

function progressAndTime({ board, history, outcome, elapsed }: Game): string {
  const progress = outcome ? 'Finished' : frontendFor(board.genre).progress(board, history.marks);
  return `${progress} · ${formatTime(elapsed)}`;
}

/** Saved games with their pictures, each of which can be continued or removed. */
export function SavedGameList({ isListed, heading, children }: Props): JSX.Element | undefined {
  const { repository } = useServices();
  const [list, setList] = useState<Listed[]>();
  const [shown, setShown] = useState(PAGE);
  const [doomed, setDoomed] = useState<Listed>();
  const read = (): void => setList(readList(repository, isListed));
  // Read only now, as the screen before tidies its own save away when it goes.
  useEffect(() => {
    read();
    addEventListener('storage', read);
    return () => removeEventListener('storage', read);
  }, []);
  if (!list?.length) return list && <>{children}</>;
  return (
    <>
      {heading && <h2>{heading}</h2>}
      <ul class="cards">
        {list.slice(0, shown).map((listed, index) => {
          const { slot, game, route, name } = listed;
          return (
            <PuzzleCard
              key={index}
              reading={{ board: game.board, marks: game.history.marks, id: name }}
              remark={progressAndTime(game)}
            >
              <a class="pill primary" href={addressOf(route)} onClick={() => slot.resume(game)}>
                Continue
              </a>
              <button type="button" class="pill" onClick={() => setDoomed(listed)}>
                Remove
              </button>
            </PuzzleCard>
          );
        })}
      </ul>
      {list.length > shown && (
        <button type="button" class="pill" onClick={() => setShown(shown + PAGE)}>
          Show more of the {list.length} puzzles
        </button>
      )}
      {doomed && (
        <Confirm
          title="Remove this puzzle?"
          keep="Keep it"
          act="Remove"
          onAct={() => (doomed.slot.remove(doomed.game), read())}
          onClose={() => setDoomed(undefined)}
        >
          This erases the puzzle and your marks on it, and cannot be undone.
        </Confirm>
      )}
    </>
  );
}
