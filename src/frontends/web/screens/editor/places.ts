import { BLANK, CELLS } from '../../../../core/board.ts';
import { cellPoint, square, tint } from '../../../../core/shapes.ts';
import { counted } from '../../../../core/words.ts';
import { combine, NO_OVERLAY, type Overlay } from '../../../../drawing/overlays.ts';
import type { Draft } from '../../../../game/state/draft.ts';
import { plain, type Notice } from '../../../../game/state/notices.ts';
import { describePlaces } from '../../../../game/state/speech.ts';

/** A tinted box for each place, with a question mark until it has a number. */
function placesOverlay({ board, places = [] }: Draft): Overlay {
  const side = board.genre.playsOn === CELLS ? 0.9 : 0.72;
  return {
    under: places.map((cell) => ({
      ...square(cellPoint(board, cell), side, 0.16, tint('accent', 0.16)),
      role: 'place',
    })),
    over: places
      .filter((cell) => board.clues[cell] === BLANK)
      .map((cell) => ({
        kind: 'text',
        centre: cellPoint(board, cell),
        text: '?',
        size: 0.5,
        ink: 'accent',
      })),
  };
}

/** Adds a draft's places to what the editor says of it. While some are empty, the solver's findings are beside the point. */
export function withPlaces(notice: Notice, draft: Draft, isMarking: boolean): Notice {
  const { board, places = [] } = draft;
  const overlay = placesOverlay(draft);
  const empty = places.filter((cell) => board.clues[cell] === BLANK);
  if (empty.length > 0 || (isMarking && places.length === 0)) {
    const count = places.length > 0 ? `${counted(places.length, 'place')}. ` : '';
    const advice = isMarking
      ? 'Tap the cells that should hold numbers, and then press Fill. Numbers in other cells are kept.'
      : 'Choose Places, and then Fill, to find their numbers.';
    return { ...plain(count + advice), overlay, spoken: describePlaces(board, { cells: empty }) };
  }
  const text = isMarking
    ? `${notice.text} Tap a number to lock it, or press Fill for new ones.`
    : notice.text;
  return { ...notice, text, overlay: combine(overlay, notice.overlay ?? NO_OVERLAY) };
}
