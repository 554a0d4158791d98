import { NONE } from '../core/lattice.ts';
import { LINE, type Marks } from '../core/marks.ts';
import type { ExaminedPuzzle, Game } from './game.ts';
import { newHistory, travel, withMove } from './history.ts';
import { plain } from './notices.ts';
import { isWon, withoutHelp, type PlayState, type StateWithGame } from './state.ts';

/** How many presses of New in a row can be undone. */
const MOST_REPLACED = 30;

export function withGame(state: StateWithGame, changes: Partial<Game>): StateWithGame {
  return { ...state, game: { ...state.game, ...changes } };
}

function atPosition(state: PlayState, game: Game): StateWithGame {
  return { ...withoutHelp(state), game, touched: NONE, preview: undefined };
}

/** Puts some marks on the board as one move, and judges nothing. */
function withMarks(state: StateWithGame, marks: Marks, anchor: number): StateWithGame {
  const history = withMove(state.game.history, marks, anchor);
  if (history === state.game.history) return { ...state, touched: anchor, preview: undefined };
  return { ...atPosition(state, { ...state.game, history }), replaced: [], undone: [] };
}

export function move(before: StateWithGame, marks: Marks, anchor: number = NONE): StateWithGame {
  const state = withMarks({ ...before, isStartPending: false }, marks, anchor);
  const { started, outcome, history } = state.game;
  if (history === before.game.history) return state;
  return withGame(state, {
    started: started || marks.includes(LINE),
    ...(isWon(state) && { outcome: outcome ?? 'solved', trial: undefined }),
  });
}

/** Marks from a program are no play of the player's: they start no clock and win nothing. On a finished game they begin another try. */
export function setMarks(before: StateWithGame, marks: Marks): StateWithGame {
  const state = withMarks(before, marks, NONE);
  if (!state.game.outcome || isWon(state)) return state;
  return withGame(state, { outcome: undefined, started: false, hinted: false, elapsed: 0 });
}

/** The clock starts in the middle of the stroke that draws the first line. */
export function preview(state: StateWithGame, marks: Marks): StateWithGame {
  if (state.game.started || !marks.includes(LINE)) return { ...state, preview: marks };
  return withGame({ ...state, preview: marks, isStartPending: true }, { started: true });
}

export function cancelStroke(before: StateWithGame): StateWithGame {
  const state = { ...before, preview: undefined, refusal: undefined, isStartPending: false };
  return before.isStartPending ? withGame(state, { started: false, elapsed: 0 }) : state;
}

function replaceGame(state: PlayState, game: Game): StateWithGame {
  const replaced = state.game ? [...state.replaced, state.game] : state.replaced;
  return {
    ...atPosition(state, game),
    // Only the oldest can have been played, so it is the last to go.
    replaced: replaced.length > MOST_REPLACED ? replaced.toSpliced(1, 1) : replaced,
  };
}

export function begin(state: PlayState, puzzle: ExaminedPuzzle): StateWithGame {
  const history = newHistory(puzzle.board.lattice);
  const game = { ...puzzle, history, elapsed: 0, started: false, hinted: false };
  const remark =
    state.game && !state.game.outcome
      ? plain('Here is a new puzzle. Undo brings back the last one, until you make a mark.')
      : undefined;
  return { ...replaceGame(state, game), undone: [], request: undefined, remark };
}

/** At the start of a puzzle, Undo takes back the New that brought it. */
export function undo(state: StateWithGame): StateWithGame {
  const { game, replaced, undone } = state;
  const done = game.history.done - 1;
  if (done < 0)
    return {
      ...atPosition(state, replaced[replaced.length - 1]),
      replaced: replaced.slice(0, -1),
      undone: [...undone, game],
    };
  const trial = done < (game.trial ?? 0) ? undefined : game.trial;
  return {
    ...atPosition(state, { ...game, history: travel(game.history, done), trial }),
    undone: [],
  };
}

export function redo(state: StateWithGame): StateWithGame {
  const { game, undone } = state;
  const later = undone.at(-1);
  if (later) return { ...replaceGame(state, later), undone: undone.slice(0, -1) };
  return atPosition(state, { ...game, history: travel(game.history, game.history.done + 1) });
}

export function reveal(state: StateWithGame): StateWithGame {
  const { solution, outcome = 'revealed' } = state.game;
  return solution ? move(withGame(state, { outcome }), solution) : state;
}

/** Begins a trial, or keeps the one that is under way. */
export function toggleTrial(state: StateWithGame): StateWithGame {
  const { game } = state;
  const trial = game.trial === undefined ? game.history.done : undefined;
  const text =
    trial === undefined
      ? 'The trial’s marks are kept.'
      : 'Trial mode: go on in another ink, and then keep it or throw it away.';
  return { ...atPosition(state, { ...game, trial }), remark: plain(text) };
}

/** Throwing a trial away undoes its moves, so that Redo can still bring them back. */
export function discardTrial(state: StateWithGame): StateWithGame {
  const { history, trial = history.done } = state.game;
  const advice = history.done === trial ? '' : ' Redo brings its marks back.';
  return {
    ...atPosition(state, { ...state.game, trial: undefined, history: travel(history, trial) }),
    remark: plain(`The trial is thrown away.${advice}`),
  };
}

/** Takes up what another tab, or an import, has saved. Another tab's clock alone disturbs nothing here. */
export function adoptSaved(state: PlayState, games: readonly Game[]): PlayState {
  const positionOf = ({ id, history, trial }: Partial<Game> = {}): string =>
    String([id, trial, history?.done, history?.moves.length, history?.marks]);
  const game = games.at(-1);
  if (!game) return state;
  const replaced = games.slice(0, -1);
  if (!state.game || positionOf(game) !== positionOf(state.game))
    return { ...atPosition(state, game), replaced, undone: [], isStartPending: false };
  const { board, history } = state.game;
  return { ...state, replaced, game: { ...game, board, history } };
}
