import type { Game } from './game.ts';
import { mergeGames, mergeResults, positionOf } from './merge.ts';
import { gamesIn, type SavedGames } from './saved-games.ts';
import type { Result } from './statistics.ts';

// Takes an import back out of games and results, and leaves what has been played since.

export function resultText({ id, time, hinted, at, late, withdrawn }: Result): string {
  return String([id, time, hinted, at, late, withdrawn]);
}

/** A value now, and just before and just after an import. */
export interface AroundImport<Value> {
  readonly now: Value;
  readonly before: Value | undefined;
  readonly after: Value;
}

/** What an import's undoing leaves, and whether any of that was played or changed since. */
export interface TakenBack<Value> {
  readonly value: Value | undefined;
  readonly isChangedSince: boolean;
}

export function resultsWithoutImport({
  now,
  before = [],
  after,
}: AroundImport<readonly Result[]>): TakenBack<readonly Result[]> {
  const imported = new Set(after.map(resultText));
  const earlier = new Map(before.map((result) => [result.id, result]));
  const own = now.flatMap((result) =>
    imported.has(resultText(result)) ? (earlier.get(result.id) ?? []) : result,
  );
  return {
    value: own.length > 0 ? mergeResults(own, []) : undefined,
    isChangedSince: now.some((result) => !imported.has(resultText(result))),
  };
}

/** A game stays if it has been played since, but not if only its clock has run. */
export function gamesWithoutImport(around: AroundImport<SavedGames>): TakenBack<SavedGames> {
  const [now, before, after] = [around.now, around.before, around.after].map(
    (saved) => new Map((saved ? gamesIn(saved) : []).map((game) => [positionOf(game), game])),
  );
  const played = new Map([...now].filter(([at, game]) => after.get(at)?.hinted !== game.hinted));
  const kept = new Map<string, Game>();
  for (const [at, game] of before) {
    const [then, current] = [after.get(at), now.get(at)];
    if (!then) kept.set(at, game);
    else if (current)
      kept.set(at, {
        ...game,
        elapsed: game.elapsed + Math.max(0, current.elapsed - then.elapsed),
      });
  }
  for (const [at, game] of played) kept.set(at, game);
  const own = (games: readonly Game[]): Game[] =>
    games.flatMap((game) => kept.get(positionOf(game)) ?? []);
  const shape = (played.has(positionOf(around.now.game)) ? undefined : around.before) ?? around.now;
  const all = [...kept.values()];
  const game = own([shape.game]).at(0) ?? all.at(-1);
  const [replaced, undone, left] = [shape.replaced, shape.undone, shape.left].map((games) =>
    own(games).filter((each) => each !== game),
  );
  const listed = [game, ...replaced, ...undone, ...left];
  const others = all.filter((each) => !listed.includes(each));
  return {
    value: game && mergeGames({ game, replaced, undone, left }, others),
    isChangedSince: played.size > 0,
  };
}
