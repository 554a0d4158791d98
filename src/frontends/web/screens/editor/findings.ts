import { cluedCells, isFlat, isShaped, isSolved, type Board } from '../../../../core/board.ts';
import {
  CROSS,
  edgesMarked,
  emptyMarks,
  LINE,
  mistakes,
  type Marks,
} from '../../../../core/marks.ts';
import { tint } from '../../../../core/shapes.ts';
import { capitalised } from '../../../../core/words.ts';
import { ghost, type Overlay } from '../../../../drawing/overlays.ts';
import { plain, pointing, type Notice } from '../../../../game/state/notices.ts';
import { describePlaces } from '../../../../game/state/speech.ts';
import type { DraftEditor, EditorOffer } from './draft-editor.ts';
import type { Diagnosis } from './editor-tasks.ts';
import type { EditorTool } from './tools.ts';

const SHAPING: Readonly<Partial<Record<EditorTool, string>>> = {
  walls:
    'Tap between two cells to put up a wall, or drag along the grid for a run. Begin on a wall to take walls down.',
  holes:
    'Tap a cell to make it a hole, or drag to cut out a block. Begin on a hole to put cells back.',
  connectors:
    'Tap an inner cell to make it a bridge. Tap a cell on the border to give its row or column a warp.',
};

function countText(count: bigint | undefined): string {
  if (count === undefined) return 'Several solutions';
  return count < 10n ** 12n
    ? `${count.toLocaleString('en')} solutions`
    : 'Over a trillion solutions';
}

/** A few words, for the header. */
export function headline(editor: DraftEditor): string {
  const diagnosis = editor.diagnosis.value;
  if (!diagnosis) return editor.fault.value === undefined ? 'Checking…' : 'Not finished';
  const { verdict, level, count } = diagnosis;
  return {
    unique: level ? `One solution · ${level}` : 'One solution',
    multiple: countText(count),
    none: 'No solution',
    unknown: 'Solutions unknown',
  }[verdict];
}

/** Lines that are certain are solid. Those of one solution that another lacks are dotted, in a colour for each. */
function solutionsOverlay(
  board: Board,
  [first, second = first]: readonly Marks[],
  forced: Marks | undefined,
): Overlay {
  const only = (one: Marks, other: Marks): number[] =>
    edgesMarked(one, LINE).filter((edge) => other[edge] !== LINE);
  const certain = (mark: number): Overlay['under'] =>
    forced
      ? edgesMarked(forced, mark).flatMap((edge) =>
          ghost(board, edge, mark, tint('accent', 0.8), 'forced'),
        )
      : [];
  return {
    under: [
      ...certain(LINE),
      ...(board.genre.playsOn.crossesFullVertex ? certain(CROSS) : []),
      ...only(first, second).flatMap((edge) => ghost(board, edge, LINE, 'hint', 'differs', true)),
      ...only(second, first)
        .flatMap((edge) => ghost(board, edge, LINE, 'trial', 'differs'))
        .map((line) => ({ ...line, width: 0.045 })),
    ],
    over: [],
  };
}

function ofSeveral(board: Board, { solutions, forced, count }: Diagnosis): Notice {
  const edges = [...solutions[0].keys()].filter(
    (edge) => solutions[0][edge] !== solutions[1][edge],
  );
  const [which, all] = count === 2n ? ['They', 'both'] : ['Two of them', 'all of them'];
  return {
    text: `${countText(count)}. ${which} differ along the dotted and the thin lines; thick lines are in ${all}.`,
    tone: 'hint',
    overlay: solutionsOverlay(board, solutions, forced),
    spoken: describePlaces(board, { edges }),
  };
}

function ofNone(board: Board, { conflict, onlyCover }: Diagnosis): Notice {
  const cause = onlyCover
    ? ' The pairs can be joined, but not so as to fill every cell.'
    : conflict
      ? ' The marked clues cannot all be met.'
      : '';
  return {
    text: `No solution.${cause}`,
    tone: 'warning',
    ...(conflict && pointing(board, [conflict], 'error')),
  };
}

function hasStrayLines({ draft, diagnosis: { value: diagnosis } }: DraftEditor): boolean {
  return (
    diagnosis?.verdict === 'unique' &&
    mistakes(draft.value.marks, diagnosis.solutions[0]).length > 0
  );
}

/** A way to mend what the findings speak of. */
export function offerFor(editor: DraftEditor, isDrawing: boolean): EditorOffer | undefined {
  const draft = editor.draft.value;
  const { board, places = [] } = draft;
  if (isDrawing && hasStrayLines(editor))
    return {
      label: 'Erase lines',
      accept: () => editor.change({ ...draft, marks: emptyMarks(board.graph), start: undefined }),
    };
  const { renumbered } = board.genre.numbering;
  const isOutOfOrder = cluedCells(board).length > 1 && editor.fault.value !== undefined;
  if (isDrawing || !renumbered || !isOutOfOrder || places.length > 0) return undefined;
  const { drafts, at } = editor.history.value;
  const latest = board.clues.findIndex((clue, cell) => clue !== drafts[at - 1]?.board.clues[cell]);
  return {
    label: 'Renumber',
    accept: () =>
      editor.change({ ...draft, board: { ...board, clues: renumbered(board, latest) } }),
  };
}

/** What the editor says under the board, and shows on it. A half-finished board gets guidance. */
export function findings(editor: DraftEditor, tool: EditorTool): Notice {
  const isDrawing = tool === 'solution';
  const { board, marks } = editor.draft.value;
  const diagnosis = editor.diagnosis.value;
  const fault = editor.fault.value;
  if (isDrawing && fault === undefined && cluedCells(board).length > 0 && isSolved(board, marks))
    return plain(
      `${headline(editor)}. Your lines fit these clues.${diagnosis?.verdict === 'multiple' ? ' Press Make unique to rule out the others.' : ''}`,
    );
  if (isDrawing && hasStrayLines(editor))
    return plain(`${headline(editor)}. Some of your lines are not part of it.`);
  // The solver's lines would be mistaken for the setter's own.
  if (isDrawing)
    return plain(
      `${headline(editor)}. Draw the solution that you want. Then press Propose for new clues, or Make unique to add to yours.`,
    );
  const advice = SHAPING[tool];
  if (advice && (fault !== undefined || (tool === 'connectors' ? isFlat(board) : !isShaped(board))))
    return plain(advice);
  if (cluedCells(board).length === 0)
    return plain(
      `${board.genre.numbering.instructions} Or draw the solution, and let Propose choose the clues.`,
    );
  if (fault !== undefined) return plain(`Keep going: ${fault}.`);
  if (!diagnosis) return plain('');
  const { verdict, level, solutions } = diagnosis;
  if (verdict === 'multiple') return ofSeveral(board, diagnosis);
  if (verdict === 'none') return ofNone(board, diagnosis);
  if (verdict === 'unknown')
    return plain(
      'The solver cannot tell yet how many solutions there are. More clues will help it.',
    );
  const grading =
    level === undefined
      ? ''
      : level
        ? ` ${capitalised(level)} reasoning finishes it.`
        : ' Hints cannot finish it, so consider adding another clue.';
  return {
    text: `One solution.${grading}`,
    tone: 'success',
    overlay: solutionsOverlay(board, solutions, solutions[0]),
  };
}
