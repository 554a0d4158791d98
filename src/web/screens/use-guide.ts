import { useEffect, useState } from 'preact/hooks';
import type { Guide } from '../../core/guide.ts';
import type { Frontend } from '../../core/frontend.ts';
import { loadGuide } from '../../genres/guides.ts';

export const GUIDE_FAILED = 'The guide could not be loaded. Check the connection, and reload.';

/** Undefined while it is being fetched. */
export function useGuide(frontend: Frontend): Guide | 'failed' | undefined {
  const [guide, setGuide] = useState<Guide | 'failed'>();
  useEffect(() => {
    loadGuide(frontend.genre).then(
      (loaded) => setGuide(loaded),
      () => setGuide('failed'),
    );
  }, [frontend]);
  return guide;
}
