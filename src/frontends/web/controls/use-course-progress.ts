import { useLayoutEffect, useState } from 'preact/hooks';
import type { CourseProgress } from '../../../game/coach/progress.ts';
import type { Genre } from '../../../core/genre.ts';
import { changeProgress, courseEntry, readProgress } from '../../../game/storage/course.ts';
import { useServices } from '../services.ts';

type Change = (change: (progress: CourseProgress) => CourseProgress) => void;

/** Renders again when it changes, here or in another tab. */
export function useCourseProgress(genre: Genre): [CourseProgress, Change] {
  const { repository } = useServices();
  const [, setProgress] = useState<CourseProgress>();
  useLayoutEffect(
    () =>
      repository.subscribe(courseEntry(genre), () => setProgress(readProgress(repository, genre))),
    [genre],
  );
  return [readProgress(repository, genre), (change) => changeProgress(repository, genre, change)];
}
