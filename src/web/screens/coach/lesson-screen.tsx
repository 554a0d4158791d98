import { ArrowRight, Eye, RotateCcw, Target } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { withStageDone } from '../../../coach/progress.ts';
import type { Genre } from '../../../core/genre.ts';
import type { Guide } from '../../../core/guide.ts';
import { Tile } from '../../controls/fields.tsx';
import { useCourseProgress } from '../../controls/use-course-progress.ts';
import { addressOf } from '../../routes.ts';
import { useExercise } from '../guide/use-exercise.ts';
import { CoachBoard } from './coach-board.tsx';
import { StagePicker } from './stage-picker.tsx';
import { WithGuide } from './with-guide.tsx';

interface Props {
  readonly genre: Genre;
  readonly technique: string;
}

function LessonBoard({
  genre,
  technique,
  guide: { lessons },
}: Props & { guide: Guide }): JSX.Element {
  const number = lessons.findIndex((each) => each.technique === technique);
  const { title, level, text, examples: all } = lessons[number];
  // Some patterns differ only in small ways, and share a sentence. The guide shows them all.
  const examples = all.filter(
    (example) => example === all.find((each) => each.text === example.text),
  );
  const [, changeProgress] = useCourseProgress(genre);
  const [index, setIndex] = useState(0);
  const { config, overlay, task, spoken, isDone, isShown, toggleAnswer } = useExercise(
    genre,
    examples[index],
  );
  const isLast = index === examples.length - 1;
  useLayoutEffect(() => {
    if (isDone && !isShown)
      changeProgress((progress) => withStageDone(progress, { technique, stage: 'lesson' }));
  }, [isDone]);
  const drills = addressOf({ screen: 'drills', genre, technique });
  return (
    <CoachBoard
      genre={genre}
      title={title}
      subtitle={`Lesson ${number + 1} of ${lessons.length} · ${level}`}
      picker={<StagePicker genre={genre} technique={technique} title={title} current="lesson" />}
      introduction={
        <>
          {index === 0 && <p>{text}</p>}
          {examples[index].text && (
            <p>
              {examples.length > 1 && (
                <strong>{`Example ${index + 1} of ${examples.length}. `}</strong>
              )}
              {examples[index].text}
            </p>
          )}
        </>
      }
      board={{ ...config, label: `Practice board: ${title}` }}
      notice={{ text: task, tone: isDone ? 'success' : 'plain', overlay, spoken }}
    >
      <div class="row">
        <Tile
          label={isDone ? 'Try again' : 'Show me'}
          icon={isDone ? RotateCcw : Eye}
          to={toggleAnswer}
        />
        {!isLast && (
          <Tile
            label="Next example"
            icon={ArrowRight}
            isPrimary={isDone}
            to={() => setIndex(index + 1)}
          />
        )}
        <Tile label="On to the drills" icon={Target} isPrimary={isDone && isLast} to={drills} />
      </div>
    </CoachBoard>
  );
}

export function LessonScreen({ genre, technique }: Props): JSX.Element {
  return (
    <WithGuide genre={genre} technique={technique}>
      {(guide) => <LessonBoard genre={genre} technique={technique} guide={guide} />}
    </WithGuide>
  );
}
