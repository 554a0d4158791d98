import {
  ArrowRight,
  ChevronLeft,
  ChevronRight,
  CircleAlert,
  Pause,
  Play,
  Target,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { wrongMark } from '../../../coach/drill-notices.ts';
import { movesOfSolve, withMoves, type Solve } from '../../../coach/moments.ts';
import {
  describeMoment,
  describeMove,
  describeSolve,
  MOMENT_NAMES,
} from '../../../coach/review-text.ts';
import type { ReviewedMoment } from '../../../coach/review.ts';
import { toBoardData } from '../../../core/board.ts';
import { emptyMarks, LINE, mistakes, type Marks } from '../../../core/marks.ts';
import { counted } from '../../../core/words.ts';
import { drawAnnotations } from '../../../draw/annotation-shapes.ts';
import { combine, glow, NO_OVERLAY, pointOut } from '../../../draw/overlays.ts';
import type { Game } from '../../../game/game.ts';
import { annotationsAfter } from '../../../game/notation.ts';
import { plain, type Notice, type ShownHint } from '../../../game/notices.ts';
import { movesAsPlayed } from '../../../game/record.ts';
import { describeMarks } from '../../../game/speech.ts';
import { gamesEntry } from '../../../storage/games.ts';
import { Choice, Tile } from '../../controls/fields.tsx';
import { Page } from '../../controls/page.tsx';
import { useTask } from '../../controls/use-task.ts';
import { addressOf, type PlayRoute } from '../../routes.ts';
import { useServices } from '../../services.ts';
import { sourceOf } from '../play/source.ts';
import { CoachBoard } from './coach-board.tsx';
import { useReasons } from './use-reasons.ts';
import { useReplay } from './use-replay.ts';

const KEY_HELP = 'Arrow keys move, and A reads the row.';

type Reviewed = ReviewedMoment<ShownHint>;

/** Undo and Redo leave the record as it was, so it is read to its end wherever the board stands. */
function solveOf({ board, history, solution, verdict }: Game): Solve {
  const moves = movesOfSolve(board, movesAsPlayed({ ...history, done: history.moves.length }));
  const isUnique = verdict === 'unique' && solution !== undefined;
  return {
    board,
    moves,
    isUnique,
    solution: isUnique ? solution : withMoves(emptyMarks(board.lattice), moves),
  };
}

/** Lights the lines of the last move, and rings what is wrong. */
function replayNotice(
  { board, moves, solution, isUnique }: Solve,
  done: number,
  marks: Marks,
): Partial<Notice> {
  const changes = done < moves.length ? (moves[done - 1]?.changes ?? []) : [];
  const [lines, crosses] = [true, false].map((isLine) =>
    changes.flatMap(([edge, , mark]) => (mark && (mark === LINE) === isLine ? edge : [])),
  );
  const edges = isUnique ? mistakes(marks, solution) : [];
  return {
    overlay: combine(glow(board, lines), pointOut(board, { edges }, 'error')),
    spoken: describeMarks(board, { lines, crosses }),
  };
}

function momentNotice(
  { board }: Solve,
  { moment }: Reviewed,
  reason: Notice | undefined,
  heading: string,
): Notice {
  // The links of a what-if draw the wrong mark themselves.
  const wrong = moment.kind === 'mistake' && heading ? wrongMark(board, moment.made) : NO_OVERLAY;
  const notice = reason ?? plain('No technique that the hints know had a step here.');
  return {
    ...notice,
    text: `${heading} ${notice.text}`.trim(),
    overlay: combine(notice.overlay ?? NO_OVERLAY, wrong),
  };
}

function Review({ solve }: { solve: Solve }): JSX.Element {
  const { engine } = useServices();
  const { board, moves } = solve;
  const { genre } = board;
  const { value: moments, error } = useTask((signal) => {
    const { board: _, ...rest } = solve;
    return engine.run('review', { ...rest, puzzle: toBoardData(board) }, { signal });
  }, []);
  const replay = useReplay(moves);
  const [{ index, showsFailure }, setView] = useState({ index: -1, showsFailure: false });
  const show = (next: number): void => {
    replay.goTo(moments?.[next]?.moment.after ?? replay.done);
    setView({ index: next, showsFailure: false });
  };
  const shown = moments?.[index];
  const {
    notice: reason,
    isOverview,
    onOffer,
  } = useReasons(showsFailure ? shown?.whyWrong : shown?.step);
  const marks = useMemo(
    () => withMoves(emptyMarks(board.lattice), moves.slice(0, replay.done)),
    [replay.done],
  );

  const annotations = useMemo(() => {
    // As in play, a solved board is shown without them.
    const noted = replay.done < moves.length ? moves.slice(0, replay.done) : [];
    return drawAnnotations(board, annotationsAfter(board, noted));
  }, [replay.done]);

  const summary = error
    ? 'The moments that mattered could not be worked out, but the replay is here.'
    : moments
      ? describeSolve(
          moves,
          moments.map(({ moment }) => moment),
        )
      : 'Looking through your solve…';
  const { overlay, spoken } = replayNotice(solve, replay.done, marks);
  const heading = isOverview && reason ? (showsFailure ? 'Why it fails:' : 'Simplest step:') : '';
  const technique = shown?.step?.reasons[0].technique;
  const hasNext = index + 1 < (moments?.length ?? 0);
  const next = hasNext && (
    <Tile
      label={shown ? 'Next moment' : 'Moments'}
      icon={ArrowRight}
      isPrimary={!shown}
      to={() => show(index + 1)}
    />
  );
  return (
    <CoachBoard
      genre={genre}
      title="Review"
      subtitle={
        shown
          ? `Before move ${replay.done + 1} of ${moves.length}`
          : describeMove(moves, replay.done)
      }
      picker={
        <Choice
          label="Moments"
          options={[-1, ...(moments ?? []).keys()]}
          name={(each) =>
            moments && each >= 0 ? MOMENT_NAMES[moments[each].moment.kind] : 'Replay'
          }
          isChosen={(each) => each === index}
          onChoose={show}
        />
      }
      introduction={
        shown ? (
          <p>
            {describeMoment(shown.moment, moves)}
            {shown.marksLeftOut > 0 &&
              ` ${counted(shown.marksLeftOut, 'mark is', 'marks are')} left out here, as the solution lacks ${shown.marksLeftOut > 1 ? 'them' : 'it'}.`}
          </p>
        ) : (
          <input
            type="range"
            aria-label="Move"
            aria-valuetext={`${describeMove(moves, replay.done)}. ${spoken}`}
            max={moves.length}
            value={replay.done}
            onInput={({ currentTarget }) => replay.goTo(currentTarget.valueAsNumber)}
          />
        )
      }
      board={{ board, marks: shown?.marks ?? marks, annotations, keyHelp: KEY_HELP }}
      notice={shown ? momentNotice(solve, shown, reason, heading) : { ...plain(summary), overlay }}
      onOffer={onOffer}
    >
      {shown ? (
        <div class="row">
          {shown.whyWrong && (
            <Tile
              label="Why it fails"
              icon={CircleAlert}
              pressed={showsFailure}
              to={() => setView({ index, showsFailure: !showsFailure })}
            />
          )}
          <Tile
            label="Drill this step"
            icon={Target}
            isPrimary
            to={technique && addressOf({ screen: 'drills', genre, technique })}
          />
          {next}
        </div>
      ) : (
        <div class="row">
          <Tile
            label="Back"
            icon={ChevronLeft}
            to={replay.done > 0 ? () => replay.goTo(replay.done - 1) : undefined}
          />
          <Tile
            label={replay.isPlaying ? 'Pause' : 'Play'}
            icon={replay.isPlaying ? Pause : Play}
            to={replay.togglePlaying}
          />
          <Tile
            label="Forward"
            icon={ChevronRight}
            to={replay.done < moves.length ? () => replay.goTo(replay.done + 1) : undefined}
          />
          {next}
        </div>
      )}
    </CoachBoard>
  );
}

export function ReviewScreen({ of }: { of: PlayRoute }): JSX.Element {
  const services = useServices();
  const solve = useMemo(() => {
    const { genre, slot } = sourceOf(of, services);
    const game = services.repository.read(gamesEntry(genre, slot))?.game;
    return game?.outcome && solveOf(game);
  }, []);
  if (solve?.moves.length) return <Review solve={solve} />;
  return (
    <Page title="Review">
      <p>There is no finished puzzle here to review. Solve it first.</p>
    </Page>
  );
}
