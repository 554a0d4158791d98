import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { BoardConfig } from '../../../board/config.ts';
import { drillPrompt, judgementNotice } from '../../../coach/drill-notices.ts';
import { withAttempt } from '../../../coach/progress.ts';
import { fromBoardData } from '../../../core/board.ts';
import type { Gestures, Refusal, StrokeContext } from '../../../core/frontend.ts';
import type { Genre } from '../../../core/genre.ts';
import { CROSS, differences, LINE, UNKNOWN, type Marks } from '../../../core/marks.ts';
import { conclusionsOf, withConclusions } from '../../../core/step.ts';
import { plain, type Notice, type Offer } from '../../../game/notices.ts';
import { EDGE_GESTURES, wallRefusal } from '../../../genres/shared/edge-gestures.ts';
import { useCourseProgress } from '../../controls/use-course-progress.ts';
import { useTask } from '../../controls/use-task.ts';
import { useServices } from '../../services.ts';
import type { ShownDrill } from './use-drills.ts';
import { useReasons } from './use-reasons.ts';

const KEY_HELP =
  'Arrow keys move, and with Shift they mark an edge. A reads the row. X changes between line and cross, H gives a hint, and N goes to the next drill.';
/** A hint says where, and then why. */
const PRESSES_TO_ANSWER = 2;

function withMarksOn({ marks, mark }: StrokeContext, edges: readonly number[]): Marks {
  return marks.map((own, edge) => (own === UNKNOWN && edges.includes(edge) ? mark : own));
}

function refusalAt({ board, marks }: StrokeContext, edge: number): Refusal | undefined {
  const settled = { refused: 'That place is settled already.', edges: [edge] };
  return wallRefusal(board, edge) ?? (marks[edge] === UNKNOWN ? undefined : settled);
}

/** They only add marks, so the position stays as it was set. */
const GESTURES: Gestures = {
  ...EDGE_GESTURES,
  extend: ({ board }, trail, vertex) =>
    wallRefusal(board, board.lattice.edgeBetween(trail[trail.length - 1], vertex)) ?? [
      ...trail,
      vertex,
    ],
  draw: (context, trail) => withMarksOn(context, context.board.lattice.edgesAlong(trail)),
  tap: (context, edge) => refusalAt(context, edge) ?? withMarksOn(context, [edge]),
};

interface Work {
  readonly drill: ShownDrill | undefined;
  readonly tool: number;
  readonly hints: number;
  /** The marks after the last stroke, until a hint takes its place. */
  readonly drawn?: Marks | undefined;
  readonly refusal?: string | undefined;
  readonly isRecorded?: boolean;
}

export interface DrillAttempt {
  readonly config: Omit<BoardConfig, 'frontend' | 'overlay'> | undefined;
  readonly notice: Notice;
  readonly onOffer: (offer: Offer) => void;
  readonly isFound: boolean;
  /** LINE or CROSS. */
  readonly tool: number;
  readonly setTool: (tool: number) => void;
  /** Absent while there is nothing to ask. */
  readonly hint: (() => void) | undefined;
}

/** The player's tries at one drill. Its first wrong mark, hint or find goes into their progress. */
export function useDrillAttempt(
  genre: Genre,
  drill: ShownDrill | undefined,
  isLed: boolean,
): DrillAttempt {
  const { engine, sounds } = useServices();
  const [, changeProgress] = useCourseProgress(genre);
  const board = useMemo(() => drill && fromBoardData(drill.puzzle, genre), [drill]);
  const fresh: Work = { drill, tool: drill?.answer.lines.length === 0 ? CROSS : LINE, hints: 0 };
  const [saved, setWork] = useState(fresh);
  const current = (work: Work): Work => (work.drill === drill ? work : fresh);
  const change = (changes: Partial<Work>): void =>
    setWork((work) => ({ ...current(work), ...changes }));
  const { tool, hints, drawn, refusal, isRecorded } = current(saved);
  const [pen, setPen] = useState<'up' | 'down'>();

  const { value: judgement, error } = useTask(() => {
    if (!drill || !drawn) return undefined;
    const made = differences(drill.marks, drawn).map((edge) => ({ edge, mark: drawn[edge] }));
    const { puzzle, solution, marks, technique } = drill;
    return engine.run('judge', { drill: { puzzle, solution, marks, technique }, made });
  }, [drawn]);
  const isFound = judgement?.kind === 'found';
  const isMissed = hints > 0 || judgement?.kind === 'wrong';
  useLayoutEffect(() => {
    if (judgement && judgement.kind !== 'other') sounds.play(isFound ? 'win' : 'refuse');
    if (!drill || isRecorded || !(isFound || isMissed)) return;
    const practice = { at: Date.now(), isUnaided: !isMissed, seed: drill.seed };
    changeProgress((progress) => withAttempt(progress, drill.technique, practice));
    change({ isRecorded: true });
  }, [judgement, isMissed]);

  const shown = drawn ? judgement?.reason : hints >= PRESSES_TO_ANSWER ? drill?.answer : undefined;
  const { notice: reason, isOverview, onOffer } = useReasons(shown);
  const controls = { onOffer, isFound, tool, setTool: (next: number) => change({ tool: next }) };
  if (!drill || !board)
    return { ...controls, config: undefined, notice: plain(''), hint: undefined };

  const noticeOf = (): Notice => {
    if (error) return { text: 'That mark could not be judged. Make it again.', tone: 'warning' };
    if (judgement && isOverview) return judgementNotice(board, judgement, reason);
    if (reason)
      return isOverview
        ? {
            ...reason,
            text: `${reason.text} Now make ${conclusionsOf(drill.answer).length > 1 ? 'one of those marks' : 'that mark'}.`,
          }
        : reason;
    if (drawn) return plain('');
    if (hints > 0) return drill.answer.where;
    return {
      ...plain(drillPrompt(board, drill.marks, drill.answer, { hasPen: pen !== undefined, isLed })),
      technique: drill.technique,
    };
  };
  const marksOf = (): Marks => {
    if (!drawn || error || (judgement && !isFound)) return drill.marks;
    return judgement?.reason ? withConclusions(drawn, judgement.reason) : drawn;
  };
  const notice = noticeOf();
  const onMove = (marks: Marks): void =>
    change(differences(drill.marks, marks).length > 0 ? { drawn: marks } : {});
  const input = {
    kind: 'strokes',
    gestures: GESTURES,
    mark: tool,
    secondary: { gestures: GESTURES, mark: CROSS },
    onMove,
  } as const;
  return {
    ...controls,
    config: {
      board,
      marks: marksOf(),
      input: isFound ? undefined : input,
      keyHelp: KEY_HELP,
      onPen: setPen,
      onRefusal: (text) => change({ refusal: text }),
    },
    notice: refusal ? { ...plain(refusal), overlay: notice.overlay } : notice,
    hint: isFound
      ? undefined
      : () => change({ hints: hints + 1, drawn: undefined, refusal: undefined }),
  };
}
