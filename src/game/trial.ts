import type { Game } from './game.ts';
import { travel } from './history.ts';

/** Ends a trial. Any of its moves that are not on the board will come back as a trial. */
export function withoutTrial(game: Game): Game {
  const { trial, undoneTrial = Infinity, history } = game;
  if (trial === undefined) return game;
  const start = Math.min(undoneTrial, Math.max(trial, history.done));
  return {
    ...game,
    trial: undefined,
    undoneTrial: start < history.moves.length ? start : undefined,
  };
}

/** Undoes or redoes until so many moves are done, leaving or entering a trial on the way. */
export function gameAt(before: Game, done: number): Game {
  const game = { ...before, history: travel(before.history, done) };
  const { trial, undoneTrial = Infinity } = game;
  if (done > undoneTrial) return { ...game, trial: trial ?? undoneTrial, undoneTrial: undefined };
  return done < (trial ?? 0) ? withoutTrial(game) : game;
}
