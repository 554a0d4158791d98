import * as v from 'valibot';
import type { Genre } from '../core/genre.ts';
import { withDraft, type DraftHistory } from '../game/draft.ts';
import type { Game } from '../game/game.ts';
import type { Result } from '../game/statistics.ts';
import { decode } from './codec.ts';
import { draftEntry } from './drafts.ts';
import { gamesEntry } from './games.ts';
import { withoutVersion, type Entry, type Repository } from './repository.ts';
import { resultsEntry } from './results.ts';
import { SETTINGS_ENTRY } from './settings.ts';

const VERSION = 1;
const schema = v.object({
  throughline: v.literal('progress'),
  version: v.number(),
  entries: v.record(v.string(), v.string()),
});

/** Everything that is stored, as it is stored, with whatever has been set aside. */
export function exportProgress(repository: Repository): string {
  return JSON.stringify({
    throughline: 'progress',
    version: VERSION,
    entries: repository.allTexts(),
  });
}

export interface Imported {
  readonly results: number;
  readonly games: number;
  /** Puzzles in progress here that differ from the file's, and were kept. */
  readonly kept: number;
  readonly setAside: number;
}

function readFile(text: string): v.InferOutput<typeof schema> | undefined {
  try {
    return v.parse(schema, JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** A solve outranks giving up, and a daily solved on its day outranks one solved later. */
function rank({ time, late }: Result): number {
  return time === undefined ? 0 : late ? 1 : 2;
}

/** In order of time, with the better result where both sides have a puzzle. */
function merged(ours: readonly Result[], theirs: readonly Result[]): Result[] {
  const byId = new Map(ours.map((result) => [result.id, result]));
  for (const result of theirs) {
    const known = byId.get(result.id);
    if (!known || rank(result) > rank(known)) byId.set(result.id, result);
  }
  return [...byId.values()].toSorted((first, second) => (first.at ?? 0) - (second.at ?? 0));
}

/** Adds a file's progress to what is here, and never replaces a puzzle that has been worked on. Returns why not, if it cannot. */
export function importProgress(
  repository: Repository,
  fileText: string,
  genres: readonly Genre[],
): Imported | string {
  const file = readFile(fileText);
  if (!file) return 'That is not a file of Throughline progress, or it has been cut short.';
  if (file.version !== VERSION) return 'That file is from a later version of Throughline.';
  const counts = { results: 0, games: 0, kept: 0, setAside: 0 };

  const addResults = (theirs: readonly Result[], ours: readonly Result[] = []): Result[] => {
    const all = merged(ours, theirs);
    counts.results += all.length - ours.length;
    return all;
  };

  const chooseGames = (theirs: readonly Game[], ours: readonly Game[] = []): readonly Game[] => {
    const [their, our] = [theirs[theirs.length - 1], ours.at(-1)];
    const isBehind =
      our?.id === their.id &&
      our.history.moves.every(
        ({ changes }, index) => String(changes) === String(their.history.moves[index]?.changes),
      );
    if (isBehind && our.history.moves.length === their.history.moves.length) return ours;
    if (isBehind || ours.every(({ history }) => history.moves.length === 0)) {
      counts.games++;
      return theirs;
    }
    if (their.history.moves.length > 0) counts.kept++;
    return ours;
  };

  /** The file's draft goes on top of any that is here, so that Undo brings that back. */
  const addDraft = (theirs: DraftHistory, ours?: DraftHistory): DraftHistory =>
    ours ? withDraft(ours, theirs.drafts[theirs.at]) : theirs;

  /** Returns false if the text cannot be read. */
  const take = (key: string, text: string): boolean => {
    const into = <Value>(
      entry: Entry<Value>,
      join: (theirs: Value, ours?: Value) => Value,
    ): boolean => {
      const theirs = decode(entry.codec, text);
      if (typeof theirs === 'string') return false;
      repository.write(entry, join(theirs.value, repository.read(entry)));
      return true;
    };
    if (key === SETTINGS_ENTRY.key) return into(SETTINGS_ENTRY, (theirs) => theirs);
    const [kind, name, ...slot] = key.split(':');
    const genre = genres.find((each) => each.name === name);
    if (!genre) return false;
    if (kind === 'results') return into(resultsEntry(genre, slot.join(':')), addResults);
    if (kind === 'game') return into(gamesEntry(genre, slot.join(':')), chooseGames);
    return kind === 'draft' && into(draftEntry(genre), addDraft);
  };

  for (const [storedKey, text] of Object.entries(file.entries)) {
    if (take(withoutVersion(storedKey), text)) continue;
    repository.setAside(storedKey.replace(/^aside:\d+:/, ''), text);
    counts.setAside++;
  }
  return counts;
}
