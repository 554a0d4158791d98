import { isLinkPath } from '../../formats/text/link.ts';
import { gamesIn, isUnfinished, type SavedGames } from '../state/saved-games.ts';

/** As much of a game as a list needs in order to choose and sort it, so that only those on show are read whole. */
export interface Listing {
  readonly id: string;
  readonly elapsed: number;
  readonly isUnfinished: boolean;
}

/** One for each of `gamesIn`, or none if no list would show any of them. */
export function listingsOf(slot: string, saved: SavedGames | undefined): Listing[] {
  const listings = (saved ? gamesIn(saved) : []).map((game) => ({
    id: game.id,
    elapsed: game.elapsed,
    isUnfinished: isUnfinished(game),
  }));
  return isLinkPath(slot) || listings.some((each) => each.isUnfinished) ? listings : [];
}
