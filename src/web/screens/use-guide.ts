import { useEffect, useState } from 'preact/hooks';
import type { Guide } from '../../core/guide.ts';
import type { Player } from '../../core/player.ts';

export const GUIDE_FAILED = 'The guide could not be loaded. Check the connection, and reload.';

/** Undefined while it is being fetched. */
export function useGuide(player: Player): Guide | 'failed' | undefined {
  const [guide, setGuide] = useState<Guide | 'failed'>();
  useEffect(() => {
    player.guide().then(
      (loaded) => setGuide(loaded.guide),
      () => setGuide('failed'),
    );
  }, [player]);
  return guide;
}
