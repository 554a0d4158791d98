import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Genre } from '../../../../core/genre.ts';
import { capitalised } from '../../../../core/words.ts';
import { progressIn, STAGES, type Stage } from '../../../../game/coach/progress.ts';
import type { TilingName } from '../../../../grid/tilings/names.ts';
import { useCourseProgress } from '../../controls/use-course-progress.ts';
import { addressOf, courseRoute } from '../../routes.ts';

interface Props {
  readonly genre: Genre;
  readonly technique: string;
  readonly title: string;
  readonly tiling?: TilingName | undefined;
  readonly current?: Stage | undefined;
}

/** Links to a technique's lesson, drills and puzzle, with a tick on those that are done. */
export function StagePicker({ genre, technique, title, tiling, current }: Props): JSX.Element {
  const { done } = progressIn(useCourseProgress(genre)[0], technique);
  return (
    <nav class="picker stages" aria-label={title}>
      {STAGES.map((stage) => (
        <a
          key={stage}
          href={addressOf(courseRoute(genre, { technique, stage }, tiling))}
          aria-current={stage === current && 'step'}
        >
          {capitalised(stage)}
          {done.includes(stage) && <Check role="img" aria-label="done" />}
        </a>
      ))}
    </nav>
  );
}
