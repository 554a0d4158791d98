import * as v from 'valibot';
import { takenUp } from '../coach/progress.ts';
import type { Genre } from '../../core/genre.ts';
import { gamesIn, isBegun } from '../state/saved-games.ts';
import { readProgress } from './course.ts';
import { gamesEntry, savedSlots } from './games.ts';
import type { Entry, Repository } from './repository.ts';
import { playedSlots } from './results.ts';

const schema = v.object({ played: v.array(v.string()) });

/** Present once the archive is in use. It names the genres that had been played, so that the first screen need not wait to ask. */
export const ARCHIVE_ENTRY: Entry<v.InferOutput<typeof schema>> = {
  key: 'archive',
  codec: { encode: (note) => note, decode: (json) => v.parse(schema, json) },
};

/** Whether the player has made a mark in a genre, in a puzzle or in the course, or has a result in it. */
export function hasPlayed(repository: Repository, genre: Genre): boolean {
  return (
    repository.read(ARCHIVE_ENTRY)?.played.includes(genre.name) === true ||
    playedSlots(repository, genre).length > 0 ||
    takenUp(readProgress(repository, genre)).length > 0 ||
    savedSlots(repository, genre).some((slot) => {
      const saved = repository.read(gamesEntry(genre, slot));
      return saved && gamesIn(saved).some(isBegun);
    })
  );
}

/** Only such a player is offered the guided puzzle. */
export function isNewTo(repository: Repository, genre: Genre): boolean {
  return !readProgress(repository, genre).hadTutorial && !hasPlayed(repository, genre);
}
