import type { JSX } from 'preact';
import type { Genre } from '../../../../core/genre.ts';
import { Dialog } from '../../controls/dialog.tsx';
import { addressOf } from '../../routes.ts';
import { useGuide } from '../guide/with-guide.tsx';
import { LessonSection } from '../guide/lesson.tsx';

interface Props {
  readonly genre: Genre;
  readonly technique: string;
  readonly onClose: () => void;
}

/** One lesson of the guide, over the board, so that the hint is still there afterwards. */
export function LessonDialog({ genre, technique, onClose }: Props): JSX.Element {
  const { value: guide, failure } = useGuide(genre);
  const lesson = guide?.lessons.find((each) => each.technique === technique);
  return (
    <Dialog title="Learn this" onClose={onClose}>
      {lesson ? <LessonSection genre={genre} lesson={lesson} /> : failure}
      <a class="note" href={addressOf({ screen: 'guide', genre, technique })}>
        See it in the whole guide
      </a>
    </Dialog>
  );
}
