import { ArrowRight, Lightbulb, Minus, Puzzle, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { describeDrill, drillExercise } from '../../../../game/coach/drill-exercise.ts';
import {
  DRILLS_TO_PASS,
  progressIn,
  takenUp,
  unaidedDrills,
} from '../../../../game/coach/progress.ts';
import type { Genre } from '../../../../core/genre.ts';
import type { Guide } from '../../../../core/guide.ts';
import { CROSS, LINE } from '../../../../core/marks.ts';
import { capitalised } from '../../../../core/words.ts';
import { plain } from '../../../../game/state/notices.ts';
import { Tile } from '../../controls/fields.tsx';
import { useCourseProgress } from '../../controls/use-course-progress.ts';
import { addressOf } from '../../routes.ts';
import { CoachBoard } from './coach-board.tsx';
import { StagePicker } from './stage-picker.tsx';
import { useDrills } from './use-drills.ts';
import { useExercise } from './use-exercise.ts';
import { WithGuide } from '../guide/with-guide.tsx';

interface Props {
  readonly genre: Genre;
  /** Without one, the drills are of all the techniques that the player has taken up. */
  readonly technique?: string | undefined;
}

function Waiting({ error }: { error: Error | undefined }): JSX.Element {
  return (
    <div class="waiting">
      {error ? (
        <p class="fault" role="alert">
          No drill could be made. {capitalised(error.message)}. Press Skip to try again.
        </p>
      ) : (
        <>
          <p>Looking for a position</p>
          <progress aria-label="Looking for a position" />
        </>
      )}
    </div>
  );
}

function DrillBoard({ genre, technique: only, guide }: Props & { guide: Guide }): JSX.Element {
  const [progress] = useCourseProgress(genre);
  const course = guide.lessons.map(({ technique }) => technique);
  const begun = course.filter((name) => takenUp(progress).includes(name));
  const mixed = begun.length > 0 ? begun : course.slice(0, 1);
  const { technique, drill, error, next } = useDrills(genre, only ? [only] : mixed);
  const { title, level } = guide.lessons[course.indexOf(technique)];
  const own = progressIn(progress, technique);
  const isPassed = own.done.includes('drills');
  // Past the easy techniques, a whole board is too much to search with an idea that is still new.
  const isLed = level !== 'easy' && !isPassed;
  const exercise = useMemo(() => drill && drillExercise(drill), [drill]);
  const {
    work,
    dispatch,
    board,
    notice = plain(''),
  } = useExercise(genre, exercise, drill?.ask) ?? {};
  const isFound = work?.verdict.status === 'found';
  const tool = work?.tool ?? LINE;
  const setTool = (chosen: number): void => dispatch?.({ type: 'tool', tool: chosen });
  const hint = dispatch && !isFound ? () => dispatch({ type: 'help' }) : undefined;
  const isPuzzleNext = only !== undefined && isPassed && !own.done.includes('puzzle');
  const standing = isPassed
    ? 'Drill as long as you like'
    : `${unaidedDrills(own)} of ${DRILLS_TO_PASS} found unaided`;
  return (
    <CoachBoard
      genre={genre}
      title={title}
      subtitle={drill?.isBack ? 'You missed this one earlier' : only ? standing : 'Find the move'}
      picker={
        only ? (
          <StagePicker genre={genre} technique={technique} title={title} current="drills" />
        ) : (
          <p class="caption">Mixed drills</p>
        )
      }
      introduction={<p class="asked">{drill && describeDrill(drill, isLed)}</p>}
      board={board && { ...board, label: `Drill board: ${title}` }}
      waiting={<Waiting error={error} />}
      notice={notice}
      onOffer={(offer) => dispatch?.({ type: 'offer', offer })}
      keys={{ X: () => setTool(tool === LINE ? CROSS : LINE), H: hint, N: next }}
    >
      <div class="row">
        <Tile label="Line" icon={Minus} pressed={tool === LINE} to={() => setTool(LINE)} />
        <Tile label="Cross" icon={X} pressed={tool === CROSS} to={() => setTool(CROSS)} />
        {isFound && isPuzzleNext ? (
          <Tile
            label="The puzzle"
            icon={Puzzle}
            isPrimary
            to={addressOf({ screen: 'play-course', genre, technique })}
          />
        ) : (
          <Tile label="Hint" icon={Lightbulb} to={hint} />
        )}
        <Tile
          label={isFound ? 'Next' : 'Skip'}
          icon={ArrowRight}
          isPrimary={isFound && !isPuzzleNext}
          to={next}
        />
      </div>
    </CoachBoard>
  );
}

export function DrillScreen({ genre, technique }: Props): JSX.Element {
  return (
    <WithGuide genre={genre} technique={technique}>
      {(guide) => <DrillBoard genre={genre} technique={technique} guide={guide} />}
    </WithGuide>
  );
}
