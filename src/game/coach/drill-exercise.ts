import type { Board } from '../../core/board.ts';
import { CROSS, differences, LINE, type Marks } from '../../core/marks.ts';
import { edgeMiddle } from '../../core/shapes.ts';
import { conclusionsOf, withConclusions } from '../../core/step.ts';
import {
  combine,
  ghost,
  glow,
  NO_OVERLAY,
  pointOut,
  type Overlay,
} from '../../drawing/overlays.ts';
import { plain, type Notice, type ShownHint } from '../state/notices.ts';
import type { Exercise, Task, Verdict, Work } from './exercise.ts';
import { greyPieces } from './grey-pieces.ts';
import type { Judgement } from './judge.ts';
import type { MadeMark } from './open-steps.ts';
import { withAttempt } from './progress.ts';

/** A drill as the page has it. */
export interface ShownDrill {
  readonly board: Board;
  readonly marks: Marks;
  readonly technique: string;
  readonly seed: string;
  readonly answer: ShownHint;
}

const KEY_HELP =
  'Arrow keys move, and with Shift they mark an edge. A reads the row. X changes between line and cross, H gives a hint, and N goes to the next drill.';

function ringed(board: Board, edge: number): Overlay {
  return { under: [], over: pointOut(board, { edges: [edge] }, 'error').over };
}

/** A wrong mark that is not on the board. */
export function wrongMark(board: Board, { edge, mark }: MadeMark): Overlay {
  return combine(
    { under: [], over: ghost(board, edge, mark, 'error', 'wrong') },
    ringed(board, edge),
  );
}

/** Such as "top left", for the part of the board that an edge is in. */
function partOf(board: Board, edge: number): string {
  const { x, y } = edgeMiddle(board, edge);
  const third = (at: number, size: number): number => Math.min(2, Math.floor((3 * at) / size));
  const words = [
    ['top', '', 'bottom'][third(y, board.mesh.height)],
    ['left', '', 'right'][third(x, board.mesh.width)],
  ];
  return words.filter(Boolean).join(' ') || 'middle';
}

/** Asks for the kind of mark that the answer has. `isLed` also says roughly where. */
export function describeDrill({ board, answer }: ShownDrill, isLed: boolean): string {
  const wanted = answer.lines.length > 0 ? 'a line' : 'a cross, where no line can go';
  const where = isLed ? ` Look near the ${partOf(board, conclusionsOf(answer)[0])}.` : '';
  return `Use this technique to find ${wanted}.${where}`;
}

const HOW_TO_DRAW = { dot: 'Tap between two dots.', cell: 'Drag from one cell to the next.' };

function promptOf({ board, marks, technique }: ShownDrill, { pen, tool }: Work): Notice {
  const { noun } = board.genre.playsOn;
  const byPointer = tool === LINE ? HOW_TO_DRAW[noun] : `Tap between two ${noun}s.`;
  const grey = greyPieces(board, marks).length > 0 ? ' Grey lines are drawn already.' : '';
  return { ...plain((pen ? 'Shift and an arrow marks an edge.' : byPointer) + grey), technique };
}

/** Only a find stays on the board. */
export function verdictOf(
  { board, marks }: ShownDrill,
  drawn: Marks,
  { kind, edge, mark, reason }: Judgement<ShownHint>,
): Verdict {
  const name = mark === LINE ? 'line' : 'cross';
  const [overview, ...details] = reason?.reasons ?? [];
  const said = (text: string, tone: Notice['tone'], overlay: Overlay): Notice[] => [
    { ...overview, text, tone, overlay: combine(overview?.overlay ?? NO_OVERLAY, overlay) },
    ...details,
  ];
  switch (kind) {
    case 'found': {
      const lit = glow(board, mark === LINE ? [edge] : []);
      const notices = said(`That’s it. ${overview?.text ?? ''}`, 'success', lit);
      return { status: 'found', marks: reason ? withConclusions(drawn, reason) : drawn, notices };
    }
    case 'other': {
      const text = `That ${name} is right, but for another reason. ${overview?.text ?? 'This technique does not give it.'} Keep looking.`;
      const over = ghost(board, edge, mark, 'hint', 'suggested');
      return { status: 'open', marks, notices: said(text, 'hint', { under: [], over }) };
    }
    case 'wrong': {
      const text = `Not that one. ${overview?.text ?? `The solution has no ${name} there.`}`;
      return { status: 'wrong', marks, notices: said(text, 'warning', ringed(board, edge)) };
    }
  }
}

/** One mark is asked for, and the engine judges it. A hint says where, and then why. */
export function drillExercise(drill: ShownDrill): Exercise {
  const { board, marks, technique, seed, answer } = drill;
  const [overview, ...details] = answer.reasons;
  const which = conclusionsOf(answer).length > 1 ? 'one of those marks' : 'that mark';
  const why = [{ ...overview, text: `${overview.text} Now make ${which}.` }, ...details];
  const task: Task = {
    board,
    given: marks,
    controls: 'tool',
    tool: answer.lines.length > 0 ? LINE : CROSS,
    keyHelp: KEY_HELP,
    prompt: (work) => promptOf(drill, work),
    judge: (drawn) => ({
      status: differences(marks, drawn).length > 0 ? 'asked' : 'open',
      marks: drawn,
    }),
    helps: [[answer.where], why].map((notices) => ({ status: 'open', marks, notices })),
  };
  return {
    tasks: [task],
    isStrict: true,
    credit: (progress, isUnaided, at) => withAttempt(progress, technique, { at, isUnaided, seed }),
  };
}
