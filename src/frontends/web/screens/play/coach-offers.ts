import type { Notice } from '../../../../game/state/notices.ts';
import { isWon, walkThroughOf, type PlayState } from '../../../../game/state/state.ts';

/** Adds what only the site has: the guided puzzle on a newcomer's bare board, and the review of a finished one. */
export function withCoach(state: PlayState, isNewcomer: boolean, notice: Notice): Notice {
  const { game, replaced, help, remark, request } = state;
  if (!game || request || remark || walkThroughOf(state)) return notice;
  if (game.outcome && isWon(state))
    return { ...notice, offers: ['review', ...(notice.offers ?? [])] };
  const isUntouched = game.history.moves.length + replaced.length === 0;
  return isNewcomer && isUntouched && !help && notice.tone === 'plain'
    ? { ...notice, offers: ['tutorial'] }
    : notice;
}
