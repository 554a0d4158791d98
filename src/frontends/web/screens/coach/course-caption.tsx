import type { JSX } from 'preact';
import type { Genre } from '../../../../core/genre.ts';
import { lessonOn } from '../../../../core/guide.ts';
import type { TilingName } from '../../../../grid/tilings/names.ts';
import { addressOf } from '../../routes.ts';
import { useGuide } from '../guide/with-guide.tsx';

interface Props {
  readonly genre: Genre;
  readonly technique: string;
  readonly tiling: TilingName | undefined;
  readonly isSolved: boolean;
}

/** Above a puzzle of the course: the technique that it needs, and the way on. */
export function CourseCaption({
  genre,
  technique,
  tiling,
  isSolved,
}: Props): JSX.Element | undefined {
  const guide = useGuide(genre).value;
  const lessons = guide?.lessons ?? [];
  const index = lessons.findIndex((each) => each.technique === technique);
  if (!guide || index < 0) return undefined;
  const next = lessons.at(index + 1)?.technique;
  return (
    <>
      <a href={addressOf({ screen: 'lesson', genre, technique, tiling })}>
        {lessonOn(guide, technique, tiling !== undefined)?.title}
      </a>
      <a
        class={isSolved ? 'pill primary' : 'pill'}
        href={addressOf(
          next ? { screen: 'lesson', genre, technique: next, tiling } : { screen: 'course', genre },
        )}
      >
        {next ? 'Next lesson' : 'The course'}
      </a>
    </>
  );
}
