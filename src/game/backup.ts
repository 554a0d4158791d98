import * as v from 'valibot';
import type { Genre } from '../core/genre.ts';
import { gamesCodec, RESULTS, SETTINGS } from './saves.ts';
import { sketchbookCodec, withSketch } from './sketch.ts';
import type { Result } from './statistics.ts';
import type { Codec, Store } from './store.ts';

const VERSION = 1;
const schema = v.object({
  throughline: v.literal('progress'),
  version: v.number(),
  entries: v.record(v.string(), v.string()),
});

/** Everything that is stored, as it is stored, with whatever has been set aside. */
export function exportProgress(store: Store): string {
  const entries = Object.fromEntries(store.keysFrom('').map((key) => [key, store.readText(key)]));
  return JSON.stringify({ throughline: 'progress', version: VERSION, entries });
}

export interface Imported {
  readonly results: number;
  readonly games: number;
  /** Puzzles in progress here that differ from the file's, and were kept. */
  readonly kept: number;
  readonly setAside: number;
}

function decoded<Value>(text: string, decode: Codec<Value>['decode']): Value | undefined {
  try {
    return decode(JSON.parse(text));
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
  store: Store,
  text: string,
  genres: readonly Genre[],
): Imported | string {
  const file = decoded(text, (json) => v.parse(schema, json));
  if (!file) return 'That is not a file of Throughline progress, or it has been cut short.';
  if (file.version !== VERSION) return 'That file is from a later version of Throughline.';
  const counts = { results: 0, games: 0, kept: 0, setAside: 0 };

  const takeResults = (key: string, entry: string): boolean => {
    const theirs = decoded(entry, RESULTS.decode);
    if (!theirs) return false;
    const ours = store.read(key, RESULTS) ?? [];
    const all = merged(ours, theirs);
    counts.results += all.length - ours.length;
    store.write(key, RESULTS, all);
    return true;
  };

  const takeGames = (key: string, entry: string, genre: Genre): boolean => {
    const codec = gamesCodec(genre);
    const theirs = decoded(entry, codec.decode);
    if (!theirs) return false;
    const ours = store.read(key, codec) ?? [];
    const [their, our] = [theirs[theirs.length - 1], ours.at(-1)];
    const isBehind =
      our?.id === their.id &&
      our.history.moves.every(
        ({ changes }, index) => String(changes) === String(their.history.moves[index]?.changes),
      );
    if (isBehind && our.history.moves.length === their.history.moves.length) return true;
    if (isBehind || ours.every(({ history }) => history.moves.length === 0)) {
      store.write(key, codec, theirs);
      counts.games++;
    } else if (their.history.moves.length > 0) counts.kept++;
    return true;
  };

  /** The file's draft goes on top of any that is here, so that Undo brings that back. */
  const takeDraft = (key: string, entry: string, genre: Genre): boolean => {
    const codec = sketchbookCodec(genre);
    const theirs = decoded(entry, codec.decode);
    const ours = store.read(key, codec);
    if (theirs)
      store.write(key, codec, ours ? withSketch(ours, theirs.sketches[theirs.at]) : theirs);
    return theirs !== undefined;
  };

  const takers = new Map([
    ['results', takeResults],
    ['game', takeGames],
    ['draft', takeDraft],
  ]);
  const takeSettings = (entry: string): boolean => {
    const theirs = decoded(entry, SETTINGS.decode);
    if (theirs) store.write('settings', SETTINGS, theirs);
    return theirs !== undefined;
  };

  for (const [key, entry] of Object.entries(file.entries)) {
    const [kind, name] = key.split(':');
    const genre = genres.find((each) => each.name === name);
    const isTaken =
      key === 'settings' ? takeSettings(entry) : genre && takers.get(kind)?.(key, entry, genre);
    if (isTaken) continue;
    store.setAside(key.replace(/^aside:\d+:/, ''), entry);
    counts.setAside++;
  }
  return counts;
}
