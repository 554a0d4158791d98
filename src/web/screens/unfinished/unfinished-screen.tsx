import type { JSX } from 'preact';
import { isUnfinished } from '../../../game/saved-games.ts';
import { Page } from '../../controls/page.tsx';
import { SavedGameList } from '../../controls/saved-game-list.tsx';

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
