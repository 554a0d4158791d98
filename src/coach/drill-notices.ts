import { BLANK, type Board } from '../core/board.ts';
import { LINE, type Marks } from '../core/marks.ts';
import { tracePaths } from '../core/paths.ts';
import { combine, ghost, glow, NO_OVERLAY, pointOut, type Overlay } from '../draw/overlays.ts';
import type { Notice, ShownHint } from '../game/notices.ts';
import type { Judgement, Mark } from './judge.ts';

function ringed(board: Board, edge: number): Overlay {
  return { under: [], over: pointOut(board, { edges: [edge] }, 'error').over };
}

/** A wrong mark that is not on the board. */
export function wrongMark(board: Board, { edge, mark }: Mark): Overlay {
  const shape = ghost(board, edge, mark, 'error', 'wrong');
  return combine({ under: [], over: [shape] }, ringed(board, edge));
}

/** A piece of path is grey until it is joined to a number, which in a game with an order must be the first. */
function hasGreyPieces({ genre, lattice, clues }: Board, marks: Marks): boolean {
  const isStart = (cell: number): boolean =>
    genre.numbers === 'order' ? clues[cell] === 1 : clues[cell] !== BLANK;
  return genre.draws === 'paths' && tracePaths(lattice, marks).some((path) => !path.some(isStart));
}

/** Asks for the kind of mark that the answer has, and says how to make one. */
export function drillPrompt(
  board: Board,
  marks: Marks,
  { lines }: ShownHint,
  hasPen: boolean,
): string {
  const { genre } = board;
  const byPointer =
    lines.length > 0 && genre.linesJoin === 'cells'
      ? 'Drag from one cell to the next.'
      : `Tap between two ${genre.linesJoin}.`;
  const wanted = lines.length > 0 ? 'a line' : 'a cross: a place where no line can go';
  return [
    `Use this technique to find ${wanted}.`,
    hasPen ? 'Shift and an arrow marks an edge.' : byPointer,
    ...(hasGreyPieces(board, marks) ? ['Grey pieces are certain too.'] : []),
  ].join(' ');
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
        text: `That ${name} is right, but for another reason${reason ? `. ${reason.text}` : ', further on.'} Keep looking.`,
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
