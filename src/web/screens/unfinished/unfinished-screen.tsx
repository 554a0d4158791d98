import type { JSX } from 'preact';
import { isSolved } from '../../../core/genre.ts';
import type { Game } from '../../../game/game.ts';
import { isInProgress } from '../../../game/saved-games.ts';
import { Page } from '../../controls/page.tsx';
import { SavedGameList } from '../../controls/saved-game-list.tsx';

/** A link can bring a whole solution, which wins nothing but leaves nothing to do. */
function isUnfinished(game: Game): boolean {
  return isInProgress(game) && !isSolved(game.board, game.history.marks);
}

export function UnfinishedScreen(): JSX.Element {
  return (
    <Page title="Unfinished puzzles">
      <p class="note">
        Puzzles that you have begun wait here, even after New. One that was left counts as abandoned
        until you continue it.
      </p>
      <SavedGameList isListed={isUnfinished}>
        <p>You have no unfinished puzzles.</p>
      </SavedGameList>
    </Page>
  );
}
