import { act, requestPuzzle } from './actions.ts';
import { effectsOf, type Effect } from './effects.ts';
import type { PlayEvent } from './events.ts';
import { acceptOffer, walkThroughAt, withAdvice, withCheck, withExamination } from './help.ts';
import { adoptSaved, begin, cancelStroke, move, preview, setMarks, withGame } from './moves.ts';
import { plain } from './notices.ts';
import {
  elapsedAt,
  hasGame,
  isWaiting,
  walkThroughOf,
  withoutHelp,
  type PlayState,
} from './state.ts';

/** `wantsNew` means that the player came here by pressing New somewhere that had no successor. */
function open(state: PlayState, wantsNew: boolean = false): PlayState {
  const { game } = state;
  if (!game || (wantsNew && game.outcome)) return requestPuzzle(state);
  if (!wantsNew || game.history.done === 0) return state;
  return { ...state, remark: plain('You had this puzzle in progress. New again gives another.') };
}

function apply(state: PlayState, event: PlayEvent): PlayState {
  switch (event.type) {
    case 'opened':
      return open(state, event.wantsNew);
    case 'visibility':
      return { ...state, isVisible: event.isVisible };
    case 'saved-elsewhere':
      return adoptSaved(state, event.games);
    case 'action':
      return act(state, event.action);
    case 'tool':
      return { ...state, tool: event.tool };
    case 'pen':
      return { ...state, pen: event.pen };
    case 'refusal':
      return { ...state, refusal: event.text };
    case 'puzzle':
      return begin(state, event.puzzle);
    case 'waiting-cancelled': {
      const advice = state.game ? 'Your puzzle is as you left it.' : 'Press New to try again.';
      return { ...state, request: undefined, remark: plain(`Cancelled. ${advice}`) };
    }
    case 'failed':
      return {
        ...withoutHelp(state),
        request: undefined,
        remark: { text: event.message, tone: 'warning' },
      };
  }
  if (!hasGame(state)) return state;
  switch (event.type) {
    case 'preview':
      return preview(state, event.marks);
    case 'stroke-cancelled':
      return cancelStroke(state);
    case 'move':
      return move(state, event.marks, event.anchor);
    case 'marks-set':
      return setMarks(state, event.marks);
    case 'offer':
      return acceptOffer(state, event.offer);
    case 'checked':
      return withCheck(withExamination(state, event.known), event.solution);
    case 'advised':
      return withAdvice(withExamination(state, event.known), event.advice);
    case 'walked-through':
      return walkThroughAt(state, event.hints, 0);
    case 'walk-through-step': {
      const shown = walkThroughOf(state);
      return shown ? walkThroughAt(state, shown.hints, shown.index + event.by) : state;
    }
    case 'walk-through-closed':
      return withoutHelp(state);
  }
}

function isClockRunning(state: PlayState): boolean {
  const { isVisible, game } = state;
  return isVisible && !isWaiting(state) && game?.started === true && !game.outcome;
}

/** The whole of play. `now` is in milliseconds, and must never run backwards. */
export function update(
  state: PlayState,
  event: PlayEvent,
  now: number,
): { state: PlayState; effects: Effect[] } {
  // The rules see a game whose clock has just been read, and so need know nothing of time.
  const isRunning = hasGame(state) && state.runningSince !== undefined;
  const before = isRunning ? withGame(state, { elapsed: elapsedAt(state, now) }) : state;
  const after = apply(before, event);
  const effects = effectsOf(before, after, event);
  // While the clock merely runs on, the game stays the same object, and a screen can see that it has not changed.
  if (after.game === before.game && isRunning === isClockRunning(after))
    return { state: after === before ? state : { ...after, game: state.game }, effects };
  return { state: { ...after, runningSince: isClockRunning(after) ? now : undefined }, effects };
}
