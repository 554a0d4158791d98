import type { Board } from '../core/board.ts';
import { LINE, type Marks } from '../core/marks.ts';
import { edgeMiddle } from '../core/shapes.ts';
import { conclusionsOf } from '../core/step.ts';
import { combine, ghost, glow, NO_OVERLAY, pointOut, type Overlay } from '../draw/overlays.ts';
import type { Notice, ShownHint } from '../game/notices.ts';
import { greyPieces } from './grey-pieces.ts';
import type { Judgement, MadeMark } from './judge.ts';

function ringed(board: Board, edge: number): Overlay {
  return { under: [], over: pointOut(board, { edges: [edge] }, 'error').over };
}

/** A wrong mark that is not on the board. */
export function wrongMark(board: Board, { edge, mark }: MadeMark): Overlay {
  const shape = ghost(board, edge, mark, 'error', 'wrong');
  return combine({ under: [], over: [shape] }, ringed(board, edge));
}

/** Such as "top left", for the part of the board that an edge is in. */
function partOf(board: Board, edge: number): string {
  const { x, y } = edgeMiddle(board, edge);
  const third = (at: number, size: number): number => Math.min(2, Math.floor((3 * at) / size));
  const words = [
    ['top', '', 'bottom'][third(y, board.height)],
    ['left', '', 'right'][third(x, board.width)],
  ];
  return words.filter(Boolean).join(' ') || 'middle';
}

/** Asks for the kind of mark that the answer has, and says how to make one. `isLed` also says roughly where. */
export function drillPrompt(
  board: Board,
  marks: Marks,
  answer: ShownHint,
  { hasPen, isLed }: Record<'hasPen' | 'isLed', boolean>,
): string {
  const { linesJoin } = board.genre;
  const isLine = answer.lines.length > 0;
  const wanted = isLine ? 'a line' : 'a cross, where no line can go';
  const byPointer =
    isLine && linesJoin === 'cells'
      ? 'Drag from one cell to the next.'
      : `Tap between two ${linesJoin}.`;
  return [
    `Use this technique to find ${wanted}.`,
    isLed && `Look near the ${partOf(board, conclusionsOf(answer)[0])}.`,
    hasPen ? 'Shift and an arrow marks an edge.' : byPointer,
    greyPieces(board, marks).length > 0 && 'Grey lines are drawn already.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** `reason` is the overview of the judgement's own reason, if it has one. */
export function judgementNotice(
  board: Board,
  { kind, edge, mark }: Judgement<ShownHint>,
  reason: Notice | undefined,
): Notice {
  const name = mark === LINE ? 'line' : 'cross';
  const overlay = reason?.overlay ?? NO_OVERLAY;
  switch (kind) {
    case 'found':
      return {
        ...reason,
        text: `That’s it. ${reason?.text ?? ''}`,
        tone: 'success',
        overlay: combine(glow(board, mark === LINE ? [edge] : []), overlay),
        technique: undefined,
      };
    case 'other':
      return {
        ...reason,
        text: `That ${name} is right, but for another reason. ${reason?.text ?? 'This technique does not give it.'} Keep looking.`,
        tone: 'hint',
        overlay: combine(overlay, {
          under: [],
          over: [ghost(board, edge, mark, 'hint', 'suggested')],
        }),
      };
    case 'wrong':
      return {
        ...reason,
        text: `Not that one. ${reason?.text ?? `The solution has no ${name} there.`}`,
        tone: 'warning',
        overlay: combine(overlay, ringed(board, edge)),
      };
  }
}
