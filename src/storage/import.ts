import * as v from 'valibot';
import { mergeProgress } from '../coach/progress.ts';
import type { Genre } from '../core/genre.ts';
import { mergeDrafts } from '../game/draft.ts';
import type { Game } from '../game/game.ts';
import { mergeImportedGames, mergeResults } from '../game/merge.ts';
import { gamesIn, isBegun, type SavedGames } from '../game/saved-games.ts';
import { decode, encode } from './codec.ts';
import { courseEntry } from './course.ts';
import { DOWNLOADS_ENTRY, mergeBooks } from './downloads.ts';
import { draftEntry } from './drafts.ts';
import { EXPORT_VERSION } from './export.ts';
import { gamesEntry, savedSlots } from './games.ts';
import { LAST_BOARD_ENTRY } from './last-board.ts';
import { memoryStorage } from './memory-storage.ts';
import { mergePrintChoices, PRINT_ENTRY } from './print-choices.ts';
import { Repository, withoutVersion, type Entry } from './repository.ts';
import { playedSlots, resultsEntry } from './results.ts';
import { SETTINGS_ENTRY, switchesOf, DEFAULT_SETTINGS, type Switches } from './settings.ts';
import { VIEWS_ENTRY } from './views.ts';

const schema = v.object({
  throughline: v.literal('progress'),
  version: v.number(),
  entries: v.record(v.string(), v.string()),
});

export interface Imported {
  /** How many are new here, or better or further on than they were. */
  readonly results: number;
  readonly games: number;
  readonly drafts: number;
  readonly books: number;
  readonly courses: number;
  /** Of those games, the ones that wait among the unfinished puzzles, because another is in play here. */
  readonly waiting: number;
  readonly setAside: number;
  /** The file's switches, if they differ from those here. They are not taken unasked. */
  readonly switches: Switches | undefined;
  /** Takes the import back, but for what has been played or changed since. Absent if it changed nothing. */
  readonly undo: (() => void) | undefined;
}

function readFile(text: string): v.InferOutput<typeof schema> | undefined {
  try {
    return v.parse(schema, JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Merges a file's entries into the browser's, one at a time, and remembers how to take that back. */
class Merger {
  readonly undos: (() => void)[] = [];
  /** The file's texts that have not been read. */
  readonly unread: Map<string, string>;
  readonly file: Repository;
  private readonly repository: Repository;

  constructor(repository: Repository, texts: Record<string, string>) {
    const storage = memoryStorage(new Map(Object.entries(texts)));
    this.repository = repository;
    this.file = new Repository(() => storage, undefined, '');
    this.unread = new Map(Object.entries(texts));
  }

  read<Value>(entry: Entry<Value>): Value | undefined {
    for (const [storedKey, text] of this.unread)
      if (withoutVersion(storedKey) === entry.key && typeof decode(entry.codec, text) !== 'string')
        this.unread.delete(storedKey);
    return this.file.read(entry);
  }

  /** Returns the entry's values before and after, if it has changed. */
  merge<Value>(
    entry: Entry<Value>,
    join: (ours: Value, theirs: Value) => Value,
  ): [before: Value | undefined, after: Value] | undefined {
    const { repository } = this;
    const [theirs, before] = [this.read(entry), repository.read(entry)];
    if (theirs === undefined) return undefined;
    const after = join(before ?? theirs, theirs);
    const isSame = (value: Value | undefined): boolean =>
      value !== undefined && encode(entry.codec, value) === encode(entry.codec, after);
    if (isSame(before)) return undefined;
    repository.write(entry, after);
    this.undos.push(() => {
      if (!isSame(repository.read(entry))) return;
      if (before === undefined) repository.remove(entry);
      else repository.write(entry, before);
    });
    return [before, after];
  }
}

function mergeGenreResults(merger: Merger, genre: Genre): number {
  return playedSlots(merger.file, genre).flatMap((slot) => {
    const [before = [], after = []] = merger.merge(resultsEntry(genre, slot), mergeResults) ?? [];
    const known = new Map(before.map(({ id, time }) => [id, time]));
    return after.filter(({ id, time }) => !known.has(id) || known.get(id) !== time);
  }).length;
}

/** Returns the games that have arrived, each with whether it is in play. */
function mergeGenreGames(
  merger: Merger,
  repository: Repository,
  genre: Genre,
): { game: Game; isInPlay: boolean }[] {
  return savedSlots(merger.file, genre).flatMap((slot) => {
    const results = repository.read(resultsEntry(genre, slot)) ?? [];
    const solved = new Set(results.flatMap(({ id, time }) => (time === undefined ? [] : id)));
    const join = (ours: SavedGames, theirs: SavedGames): SavedGames =>
      mergeImportedGames(ours, theirs, solved);
    const [before, after] = merger.merge(gamesEntry(genre, slot), join) ?? [];
    const known = new Set(before && gamesIn(before).map(({ history }) => history.moves));
    return (after ? gamesIn(after) : [])
      .filter((game) => isBegun(game) && !known.has(game.history.moves))
      .map((game) => ({ game, isInPlay: game === after?.game }));
  });
}

function differingSwitches(merger: Merger, repository: Repository): Switches | undefined {
  const [theirs, ours = DEFAULT_SETTINGS] = [merger, repository].map((each) =>
    each.read(SETTINGS_ENTRY),
  );
  const differs = theirs && JSON.stringify(switchesOf(theirs)) !== JSON.stringify(switchesOf(ours));
  return differs ? switchesOf(theirs) : undefined;
}

/** Adds a file's progress to what is here, and loses nothing of either. Returns why not, if it cannot. */
export function importProgress(
  repository: Repository,
  fileText: string,
  genres: readonly Genre[],
): Imported | string {
  const file = readFile(fileText);
  if (!file) return 'That is not a file of Throughline progress, or it has been cut short.';
  if (file.version > EXPORT_VERSION) return 'That file is from a later version of Throughline.';
  const merger = new Merger(repository, file.entries);
  // Results come first, as they say which of the file's games have been solved since.
  const results = genres.reduce((sum, genre) => sum + mergeGenreResults(merger, genre), 0);
  const games = genres.flatMap((genre) => mergeGenreGames(merger, repository, genre));
  const drafts = genres.filter((genre) => merger.merge(draftEntry(genre), mergeDrafts)).length;
  const courses = genres.filter((genre) => merger.merge(courseEntry(genre), mergeProgress)).length;
  const [booksBefore = [], books = []] = merger.merge(DOWNLOADS_ENTRY, mergeBooks) ?? [];
  const isBookChanged = merger.merge(PRINT_ENTRY, mergePrintChoices) !== undefined;
  const switches = differingSwitches(merger, repository);
  // A zoom suits only the screen that it was made on, and each device has its own last board.
  for (const { key } of [VIEWS_ENTRY, LAST_BOARD_ENTRY]) merger.unread.delete(key);
  for (const [storedKey, text] of merger.unread)
    repository.setAside(storedKey.replace(/^aside:\d+:/, ''), text);
  const { undos, unread } = merger;
  return {
    results,
    games: games.length,
    drafts,
    courses,
    books: books.filter((book) => !booksBefore.includes(book)).length + Number(isBookChanged),
    waiting: games.filter(({ game, isInPlay }) => !isInPlay && !game.outcome).length,
    setAside: unread.size,
    switches,
    undo: undos.length > 0 ? () => undos.forEach((undo) => undo()) : undefined,
  };
}
