import { isSolved } from '../../core/board.ts';
import type { Game } from './game.ts';
import { changeCount } from './history.ts';
import { gameAt } from './trial.ts';

/** How many presses of New in a row can be undone. */
const MOST_REPLACED = 30;
/** Of the games that were left when barely begun, only so many are kept. */
const MOST_BARELY_BEGUN = 5;
const WELL_ADVANCED = { marks: 40, milliseconds: 180_000 };

/** All the games of one preset, daily or opened puzzle. Each list is oldest first. */
export interface SavedGames {
  readonly game: Game;
  /** Those that New replaced, and that Undo brings back. */
  readonly replaced: readonly Game[];
  /** Those that undoing New put aside, and that Redo brings back. */
  readonly undone: readonly Game[];
  /** Unfinished ones that are out of Undo's reach, and can be resumed from a list. */
  readonly left: readonly Game[];
}

export function onlyGame(game: Game): SavedGames {
  return { game, replaced: [], undone: [], left: [] };
}

export function gamesIn({ game, replaced, undone, left }: SavedGames): Game[] {
  return [...left, ...replaced, ...undone, game];
}

export function isBegun({ history }: Game): boolean {
  return history.moves.length > 0;
}

export function isInProgress(game: Game): boolean {
  return isBegun(game) && !game.outcome;
}

/** A link can bring a whole solution, which wins nothing but leaves nothing to do. */
export function isUnfinished(game: Game): boolean {
  return isInProgress(game) && !isSolved(game.board, game.history.marks);
}

/** It counts every mark ever made, so that neither Clear nor Undo makes hours of work look slight. */
export function isWellAdvanced({ board, history, elapsed }: Game): boolean {
  const marks = history.moves.reduce((sum, move) => sum + changeCount(move), 0);
  return (
    marks >= Math.min(WELL_ADVANCED.marks, board.clues.length / 2) ||
    elapsed >= WELL_ADVANCED.milliseconds
  );
}

/** Adds the games that are worth coming back to. One that is well advanced is never dropped. */
function withLeft(left: readonly Game[], games: readonly Game[]): readonly Game[] {
  const added = games.filter(isInProgress);
  if (added.length === 0) return left;
  const all = [...left, ...added];
  const dropped = all.filter((game) => !isWellAdvanced(game)).slice(0, -MOST_BARELY_BEGUN);
  return all.filter((game) => !dropped.includes(game));
}

/** For when Redo can no longer reach them. They were undone to get here, so their marks are put back. */
export function withoutUndone<Saved extends SavedGames>(saved: Saved): Saved {
  if (saved.undone.length === 0) return saved;
  const redone = saved.undone.map((game) =>
    gameAt(game, game.undoneTrial ?? game.history.moves.length),
  );
  return { ...saved, undone: [], left: withLeft(saved.left, redone) };
}

/** Puts a new game in play. Undo reaches back as far as the last one that was played. */
export function withNewGame<Saved extends SavedGames>(saved: Saved, game: Game): Saved {
  const earlier = [...saved.replaced, saved.game];
  const replaced = earlier.splice(Math.max(0, earlier.findLastIndex(isBegun)));
  if (replaced.length > MOST_REPLACED) replaced.splice(1, 1);
  const left = withLeft(withoutUndone(saved).left, earlier);
  return { ...saved, game, replaced, undone: [], left };
}

/** Takes away one of the games that are not in play. */
export function withoutGame(saved: SavedGames, gone: Game): SavedGames {
  const [replaced, undone, left] = [saved.replaced, saved.undone, saved.left].map((games) =>
    games.filter((game) => game !== gone),
  );
  return { game: saved.game, replaced, undone, left };
}

/** Puts a game in play, in place of one that is then left. Nothing in progress is dropped. */
export function withResumed(saved: SavedGames, game: Game): SavedGames {
  if (game === saved.game) return saved;
  const { left, replaced } = withoutUndone(withoutGame(saved, game));
  const others = [...left, ...replaced, saved.game].filter(isInProgress);
  // Two copies of a puzzle may have gone different ways, but a hint on either stays used.
  const hinted = game.hinted || others.some((other) => other.id === game.id && other.hinted);
  return { ...onlyGame({ ...game, hinted }), left: others };
}
