import type { Board } from '../../core/board.ts';
import type { Genre } from '../../core/genre.ts';
import { writeLinkPath } from '../../formats/text/link.ts';
import { isWellAdvanced } from '../state/saved-games.ts';
import { gamesEntry, savedSlots } from './games.ts';
import type { Repository } from './repository.ts';

const START = 'test/';

/** A play-test is kept apart from any game that the setter has played on the same puzzle. */
export function testSlot(board: Board): string {
  return START + writeLinkPath(board);
}

export function isTestSlot(slot: string): boolean {
  return slot.startsWith(START);
}

/** Before a play-test: erases those that are finished, and those of other drafts that were barely begun. */
export function clearOldTests(repository: Repository, genre: Genre, next: string): void {
  for (const slot of savedSlots(repository, genre).filter(isTestSlot)) {
    const entry = gamesEntry(genre, slot);
    const game = repository.read(entry)?.game;
    if (game && (game.outcome || (slot !== next && !isWellAdvanced(game))))
      repository.remove(entry);
  }
}
