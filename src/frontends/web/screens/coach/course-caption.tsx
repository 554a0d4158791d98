import type { JSX } from 'preact';
import type { Genre } from '../../../../core/genre.ts';
import { addressOf } from '../../routes.ts';
import { useGuide } from '../guide/with-guide.tsx';

interface Props {
  readonly genre: Genre;
  readonly technique: string;
  readonly isSolved: boolean;
}

/** Above a puzzle of the course: the technique that it needs, and the way on. */
export function CourseCaption({ genre, technique, isSolved }: Props): JSX.Element | undefined {
  const lessons = useGuide(genre).value?.lessons ?? [];
  const index = lessons.findIndex((each) => each.technique === technique);
  if (index < 0) return undefined;
  const next = lessons.at(index + 1)?.technique;
  return (
    <>
      <a href={addressOf({ screen: 'lesson', genre, technique })}>{lessons[index].title}</a>
      <a
        class={isSolved ? 'pill primary' : 'pill'}
        href={addressOf(
          next ? { screen: 'lesson', genre, technique: next } : { screen: 'course', genre },
        )}
      >
        {next ? 'Next lesson' : 'The course'}
      </a>
    </>
  );
}
