import type { JSX } from 'preact';
import type { Player } from '../../core/player.ts';
import { Dialog } from '../dialog.tsx';
import { addressOf } from '../routes.ts';
import { Practice } from '../screens/practice.tsx';
import { GUIDE_FAILED, useGuide } from '../screens/use-guide.ts';

interface Props {
  readonly player: Player;
  readonly technique: string;
  readonly onClose: () => void;
}

/** One lesson of the guide, over the board, so that the hint is still there afterwards. */
export function LessonDialog({ player, technique, onClose }: Props): JSX.Element {
  const guide = useGuide(player);
  const lesson =
    guide === 'failed' ? undefined : guide?.lessons.find((each) => each.technique === technique);
  return (
    <Dialog title="Learn this" onClose={onClose}>
      {lesson ? (
        <Practice player={player} lesson={lesson} />
      ) : (
        guide && <p role="alert">{GUIDE_FAILED}</p>
      )}
      <a class="note" href={addressOf(player, 'guide', technique)}>
        See it in the whole guide
      </a>
    </Dialog>
  );
}
