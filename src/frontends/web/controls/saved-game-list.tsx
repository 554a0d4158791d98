import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../../game/state/game.ts';
import { gamesIn } from '../../../game/state/saved-games.ts';
import { formatTime } from '../../../game/state/statistics.ts';
import { GameSlot } from '../../../game/storage/game-slot.ts';
import { presentationFor } from '../../library/presentations.ts';
import { addressOf } from '../routes.ts';
import { placeOf } from '../saved-places.ts';
import { useServices } from '../services.ts';
import { Confirm } from './dialog.tsx';
import { PuzzleCard } from './puzzle-card.tsx';
import { useListings, type IsListed, type PlacedListing } from './use-listings.ts';
import { useStored } from './use-stored.ts';

const PAGE = 12;

interface Props {
  readonly isListed: IsListed;
  readonly heading?: string;
  /** What to show if there are none. */
  readonly children?: ComponentChildren;
}

function progressAndTime({ board, history, outcome, elapsed }: Game): string {
  const progress = outcome
    ? 'Finished'
    : presentationFor(board.genre).progress(board, history.marks);
  return `${progress} · ${formatTime(elapsed)}`;
}

function removalWarning(slot: GameSlot, game: Game): string {
  if (slot.day)
    return 'This erases your marks, and cannot be undone. The day keeps its puzzle, its clock and any hint that you took.';
  const erased = 'This erases the puzzle and your marks on it, and cannot be undone.';
  if (!slot.isAbandonedByRemoval(game)) return erased;
  const streak = slot.streakAtStake(game);
  return `${erased} It counts as abandoned${streak > 0 ? `, which ends your streak of ${streak}` : ''}.`;
}

interface Question {
  readonly title: string;
  readonly text: string;
  readonly keep: string;
  readonly act: string;
  readonly onAct: () => void;
}

function SavedGame({
  listing: { genre, slot: slotName, id, index },
  onAsk,
}: {
  listing: PlacedListing;
  onAsk: (question: Question) => void;
}): JSX.Element | undefined {
  const { repository, archive, router } = useServices();
  const slot = new GameSlot(repository, genre, slotName);
  const saved = slot.read();
  const game = saved && gamesIn(saved).at(index);
  const place = game?.id === id && placeOf(genre, slotName, game.board);
  if (!saved || !game || !place) return undefined;
  const resume = (): void => {
    slot.resume(game);
    router.go(place.route);
  };
  const askToResume = (): void => {
    const displaced = slot.displacedBy(game);
    const streak = displaced ? slot.streakAtStake(displaced) : 0;
    if (streak === 0) return resume();
    onAsk({
      title: 'Leave the puzzle in play?',
      text: `You have begun another puzzle of this kind. Until you continue that one, it counts as abandoned, which ends your streak of ${streak}.`,
      keep: 'Stay',
      act: 'Leave it',
      onAct: resume,
    });
  };
  const askToRemove = (): void =>
    onAsk({
      title: 'Remove this puzzle?',
      text: removalWarning(slot, game),
      keep: 'Keep it',
      act: 'Remove',
      onAct() {
        slot.remove(game);
        void archive.tidy();
      },
    });
  return (
    <PuzzleCard
      reading={{ board: game.board, marks: game.history.marks, id: place.name }}
      remark={progressAndTime(game)}
    >
      {/* An address opens only the game that is in play. */}
      {game === saved.game ? (
        <a class="pill primary" href={addressOf(place.route)}>
          Continue
        </a>
      ) : (
        <button type="button" class="pill primary" onClick={askToResume}>
          Continue
        </button>
      )}
      <button type="button" class="pill" onClick={askToRemove}>
        Remove
      </button>
    </PuzzleCard>
  );
}

/** Saved games with their pictures, each of which can be continued or removed. */
export function SavedGameList({ isListed, heading, children }: Props): JSX.Element | undefined {
  const list = useListings(isListed);
  const [count, setCount] = useState(PAGE);
  const [question, setQuestion] = useState<Question>();
  const shown = list?.slice(0, count) ?? [];
  useStored([...new Set(shown.map(({ key }) => key))]);
  if (!list?.length) return list && <>{children}</>;
  return (
    <>
      {heading && <h2>{heading}</h2>}
      <ul class="cards">
        {shown.map((listing) => (
          <SavedGame
            key={`${listing.index}:${listing.key}`}
            listing={listing}
            onAsk={setQuestion}
          />
        ))}
      </ul>
      {list.length > count && (
        <button type="button" class="pill" onClick={() => setCount(count + PAGE)}>
          Show more of the {list.length.toLocaleString('en-GB')} puzzles
        </button>
      )}
      {question && (
        <Confirm {...question} onClose={() => setQuestion(undefined)}>
          {question.text}
        </Confirm>
      )}
    </>
  );
}
