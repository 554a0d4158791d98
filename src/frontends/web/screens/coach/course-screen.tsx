import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { readExample } from '../../../../core/tiled-picture.ts';
import { nextPlace, takenUp, type CoursePlace } from '../../../../game/coach/progress.ts';
import { LEVELS, type Genre } from '../../../../core/genre.ts';
import type { Guide, AnyLesson } from '../../../../core/guide.ts';
import { recipeFor } from '../../../../core/recipe.ts';
import { capitalised } from '../../../../core/words.ts';
import { customPreset } from '../../../../game/state/presets.ts';
import { Page } from '../../controls/page.tsx';
import { StaticBoard } from '../../controls/static-board.tsx';
import { useCourseProgress } from '../../controls/use-course-progress.ts';
import { addressOf, courseRoute } from '../../routes.ts';
import { StagePicker } from './stage-picker.tsx';
import { WithGuide } from '../guide/with-guide.tsx';

function Unit({
  genre,
  lesson,
  next,
}: {
  genre: Genre;
  lesson: AnyLesson;
  next: CoursePlace | undefined;
}): JSX.Element {
  const { technique, title, examples } = lesson;
  const { board, marks, deduced } = useMemo(() => readExample(genre, examples[0].picture), []);
  return (
    <li class="unit">
      <span aria-hidden="true">
        <StaticBoard
          board={board}
          marks={marks.map((mark, edge) => mark || deduced[edge])}
          label=""
        />
      </span>
      <h3>{title}</h3>
      <StagePicker
        genre={genre}
        technique={technique}
        title={title}
        current={next?.technique === technique ? next.stage : undefined}
      />
    </li>
  );
}

function Course({ genre, guide: { lessons } }: { genre: Genre; guide: Guide }): JSX.Element {
  const [progress] = useCourseProgress(genre);
  const next = nextPlace(progress, lessons);
  const begun = takenUp(progress).length;
  const expert = customPreset({ ...recipeFor(genre, undefined, 'expert'), shape: undefined });
  return (
    <Page title={`Learn ${genre.title}`}>
      <p>
        Each technique has a lesson, then drills, and then a whole puzzle that needs it. Take them
        in order, or start wherever you like.
      </p>
      <p class="links">
        {next && (
          <a class="pill primary" href={addressOf(courseRoute(genre, next))}>
            {begun > 0 ? 'Next' : 'Begin'}:{' '}
            {lessons.find(({ technique }) => technique === next.technique)?.title}
          </a>
        )}
        {begun > 1 && (
          <a class={next ? 'pill' : 'pill primary'} href={addressOf({ screen: 'drills', genre })}>
            Mixed drills
          </a>
        )}
        <a class="pill" href={addressOf({ screen: 'tutorial', genre })}>
          The rules in a minute
        </a>
      </p>
      {LEVELS.filter((level) => lessons.some((each) => each.level === level)).map((level) => (
        <>
          <h2>{capitalised(level)}</h2>
          <ol class="units">
            {lessons
              .filter((each) => each.level === level)
              .map((lesson) => (
                <Unit key={lesson.technique} genre={genre} lesson={lesson} next={next} />
              ))}
          </ol>
        </>
      ))}
      <h2>Expert</h2>
      <p>
        An expert puzzle needs no new technique. Its what-ifs are longer, and Trial mode helps with
        them.
      </p>
      <a class="pill" href={addressOf({ screen: 'play', genre, preset: expert })}>
        Play an expert puzzle
      </a>
    </Page>
  );
}

export function CourseScreen({ genre }: { genre: Genre }): JSX.Element {
  return <WithGuide genre={genre}>{(guide) => <Course genre={genre} guide={guide} />}</WithGuide>;
}
