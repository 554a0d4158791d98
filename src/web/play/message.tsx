import type { JSX } from 'preact';
import type { Board } from '../../core/board.ts';
import { plain, type Notice, type Offer } from '../../game/notices.ts';
import { storageWarning } from '../storage.ts';
import type { Table } from './table.ts';

const OFFERS: Readonly<Record<Offer, string>> = {
  'show-mistakes': 'Show where',
  rewind: 'Rewind',
  'next-reason': 'Next reason',
  'other-rule': 'Try that rule',
  'walk-through': 'See the reasoning',
};

/** Past this many cells a side, a phone's are too small for a finger. */
const LONGEST_UNZOOMED = 14;

function invitation({ frontend, cursor }: Table, board: Board): string {
  if (cursor.isShown.value)
    return `${cursor.isDown.value ? 'The arrows draw. Space lifts' : 'The arrows move. Space lowers'} the pen, and ? lists the keys.`;
  if (Math.max(board.width, board.height) <= LONGEST_UNZOOMED) return frontend.invitation(board);
  const zooming = matchMedia('(pointer: coarse)').matches
    ? 'Pinch to zoom, and move the board with two fingers.'
    : 'Scroll to zoom, and move the board with Shift and a drag.';
  return `${frontend.invitation(board)} ${zooming}`;
}

function currentNotice(table: Table): Notice {
  const refusal = table.pen.refusal.value;
  const notice = table.notice.value;
  if (table.dealer.waiting.value) return plain('');
  if (refusal && notice?.tone !== 'warning') return plain(refusal.cause.refused);
  if (storageWarning.value)
    return {
      ...notice,
      text: `${notice?.text ?? ''} ${storageWarning.value}`.trim(),
      tone: 'warning',
    };
  const game = table.game.value;
  return notice ?? plain(game?.history.done === 0 ? invitation(table, game.board) : '');
}

/** It keeps its height whatever it says, so that the board never moves. */
export function Message({ table }: { table: Table }): JSX.Element {
  const { text, tone, offer, technique, spoken } = currentNotice(table);
  return (
    <div class={`message ${tone}`}>
      <p class={text.length > 150 ? 'long' : ''}>
        <span role="status">
          {text}
          {spoken && <span class="unseen"> {spoken}</span>}
        </span>{' '}
        {technique && (
          <button
            type="button"
            class="link"
            aria-haspopup="dialog"
            onClick={() => table.showLesson(technique)}
          >
            Learn this
          </button>
        )}
      </p>
      {offer && (
        <button type="button" class="pill" onClick={() => void table.adviser.accept(offer)}>
          {OFFERS[offer]}
        </button>
      )}
    </div>
  );
}
