import type { JSX } from 'preact';
import type { Frontend } from '../../core/frontend.ts';
import { Dialog } from '../dialog.tsx';
import { addressOf } from '../routes.ts';
import { Practice } from '../screens/practice.tsx';
import { GUIDE_FAILED, useGuide } from '../screens/use-guide.ts';

interface Props {
  readonly frontend: Frontend;
  readonly technique: string;
  readonly onClose: () => void;
}

/** One lesson of the guide, over the board, so that the hint is still there afterwards. */
export function LessonDialog({ frontend, technique, onClose }: Props): JSX.Element {
  const guide = useGuide(frontend);
  const lesson =
    guide === 'failed' ? undefined : guide?.lessons.find((each) => each.technique === technique);
  return (
    <Dialog title="Learn this" onClose={onClose}>
      {lesson ? (
        <Practice frontend={frontend} lesson={lesson} />
      ) : (
        guide && <p role="alert">{GUIDE_FAILED}</p>
      )}
      <a class="note" href={addressOf(frontend, 'guide', technique)}>
        See it in the whole guide
      </a>
    </Dialog>
  );
}
