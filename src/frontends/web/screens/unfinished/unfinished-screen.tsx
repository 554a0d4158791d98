import type { JSX } from 'preact';
import { Page } from '../../controls/page.tsx';
import { SavedGameList } from '../../controls/saved-game-list.tsx';

export function UnfinishedScreen(): JSX.Element {
  return (
    <Page title="Unfinished puzzles">
      <p class="note">
        Puzzles that you have begun wait here, even after New. One that you left for another counts
        as abandoned until you continue it.
      </p>
      <SavedGameList isListed={({ isUnfinished }) => isUnfinished}>
        <p>You have no unfinished puzzles.</p>
      </SavedGameList>
    </Page>
  );
}
