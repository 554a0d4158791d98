import { CalendarCheck, CalendarDays, GraduationCap } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Genre } from '../../../../core/genre.ts';
import type { Presentation } from '../../../../core/presentation.ts';
import { nextPlace, takenUp } from '../../../../game/coach/progress.ts';
import { dailyRecipe, dailySlot } from '../../../../game/state/daily.ts';
import { isBegun } from '../../../../game/state/saved-games.ts';
import { gamesEntry } from '../../../../game/storage/games.ts';
import { isNewTo } from '../../../../game/storage/played.ts';
import { loadGuide } from '../../../../genres/registry.ts';
import { DiagramBoard } from '../../controls/static-board.tsx';
import { useCourseProgress } from '../../controls/use-course-progress.ts';
import { useStored } from '../../controls/use-stored.ts';
import { useTask } from '../../controls/use-task.ts';
import { gameClass } from '../../palettes.ts';
import { addressOf, courseRoute, type Route } from '../../routes.ts';
import { useServices } from '../../services.ts';

function DailyLink({ genre }: { genre: Genre }): JSX.Element {
  const { repository, today } = useServices();
  const day = today.value;
  useStored([gamesEntry(genre, dailySlot(day)).key]);
  const game = repository.read(gamesEntry(genre, dailySlot(day)))?.game;
  const outcome = game?.outcome;
  const state = outcome ?? (game && isBegun(game) ? 'begun' : dailyRecipe(genre, day).level);
  const Icon = outcome === 'solved' ? CalendarCheck : CalendarDays;
  return (
    <a class={outcome && 'done'} href={addressOf({ screen: 'play-daily', genre })}>
      <Icon aria-hidden="true" />
      <span>Daily · {state}</span>
    </a>
  );
}

/** The guide, which has the lessons' names, is fetched only for a player who has begun the course. */
function LessonLink({ genre }: { genre: Genre }): JSX.Element {
  const { repository } = useServices();
  const [progress] = useCourseProgress(genre);
  // An import, or play in another tab, ends being new to a game.
  useStored();
  const isOnCourse = takenUp(progress).length > 0;
  const lessons = useTask(() => (isOnCourse ? loadGuide(genre) : undefined), [isOnCourse]).value
    ?.lessons;
  const wayOn = (): [label: string, route: Route] => {
    if (isNewTo(repository, genre)) return ['Learn in a minute', { screen: 'tutorial', genre }];
    if (!lessons)
      return [isOnCourse ? 'The course' : 'Take the course', { screen: 'course', genre }];
    const place = nextPlace(progress, lessons);
    const lesson = lessons.find(({ technique }) => technique === place?.technique);
    return place && lesson
      ? [`Next: ${lesson.title}`, courseRoute(genre, place)]
      : ['Mixed drills', { screen: 'drills', genre }];
  };
  const [label, route] = wayOn();
  return (
    <a href={addressOf(route)}>
      <GraduationCap aria-hidden="true" />
      <span>{label}</span>
    </a>
  );
}

export function GameCard({
  presentation: { genre, emblem, tagline },
}: {
  presentation: Presentation;
}): JSX.Element {
  return (
    <section class={`game ${gameClass(genre)}`} aria-label={genre.title}>
      <a class="card" href={addressOf({ screen: 'play', genre })}>
        <span class="emblem" aria-hidden="true">
          <DiagramBoard genre={genre} rows={emblem} label="" />
        </span>
        <div>
          <h2>{genre.title}</h2>
          <p>{tagline}</p>
        </div>
      </a>
      <DailyLink genre={genre} />
      <LessonLink genre={genre} />
    </section>
  );
}
