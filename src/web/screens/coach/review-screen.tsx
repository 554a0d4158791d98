import { ArrowRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { movesOfSolve, withMoves, type Solve } from '../../../coach/moments.ts';
import { describeSolve, MOMENT_NAMES } from '../../../coach/review-text.ts';
import { toBoardData } from '../../../core/board.ts';
import { emptyMarks } from '../../../core/marks.ts';
import { drawAnnotations } from '../../../draw/annotation-shapes.ts';
import type { Game } from '../../../game/game.ts';
import { annotationsAfter } from '../../../game/notation.ts';
import { movesAsPlayed } from '../../../game/record.ts';
import { gamesEntry } from '../../../storage/games.ts';
import { Choice, Tile } from '../../controls/fields.tsx';
import { Page } from '../../controls/page.tsx';
import { useTask } from '../../controls/use-task.ts';
import type { PlayRoute } from '../../routes.ts';
import { useServices } from '../../services.ts';
import { sourceOf } from '../play/source.ts';
import { CoachBoard } from './coach-board.tsx';
import { momentPanel, replayPanel } from './review-panels.tsx';
import { useReasons } from './use-reasons.ts';
import { useReplay } from './use-replay.ts';

const KEY_HELP = 'Arrow keys move, and A reads the row.';
/** It stands before the first moment. */
const REPLAY = -1;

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

function Review({ solve }: { solve: Solve }): JSX.Element {
  const { engine } = useServices();
  const { board, ...record } = solve;
  const { moves } = solve;
  const { value: reviewed, error } = useTask(
    (signal) => engine.run('review', { ...record, puzzle: toBoardData(board) }, { signal }),
    [],
  );
  const moments = reviewed?.map(({ moment }) => moment) ?? [];
  const replay = useReplay(moves);
  const [{ index, showsFailure }, setView] = useState({ index: REPLAY, showsFailure: false });
  const show = (next: number): void => {
    replay.goTo(moments[next]?.after ?? replay.done);
    setView({ index: next, showsFailure: false });
  };
  const shown = reviewed?.[index];
  const reasons = useReasons(showsFailure ? shown?.whyWrong : shown?.step);
  const annotations = useMemo(() => {
    // As in play, a solved board is shown without them.
    const noted = replay.done < moves.length ? moves.slice(0, replay.done) : [];
    return drawAnnotations(board, annotationsAfter(board, noted));
  }, [replay.done]);

  const waiting = error
    ? 'The moments that mattered could not be worked out, but the replay is here.'
    : 'Looking through your solve…';
  const toggle = (): void => setView({ index, showsFailure: !showsFailure });
  const { marks, buttons, ...panel } = shown
    ? momentPanel(solve, shown, reasons, { isShown: showsFailure, toggle })
    : replayPanel(solve, replay, reviewed ? describeSolve(moves, moments) : waiting);
  return (
    <CoachBoard
      {...panel}
      genre={board.genre}
      title="Review"
      picker={
        <Choice
          label="Moments"
          options={[REPLAY, ...moments.keys()]}
          name={(each) => (each === REPLAY ? 'Replay' : MOMENT_NAMES[moments[each].kind])}
          isChosen={(each) => each === index}
          onChoose={show}
        />
      }
      board={{ board, marks, annotations, keyHelp: KEY_HELP }}
      onOffer={reasons.onOffer}
    >
      <div class="row">
        {buttons}
        {index + 1 < moments.length && (
          <Tile
            label={shown ? 'Next moment' : 'Moments'}
            icon={ArrowRight}
            isPrimary={!shown}
            to={() => show(index + 1)}
          />
        )}
      </div>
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
