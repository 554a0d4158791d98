import { useMemo, useState } from 'preact/hooks';
import type { Notice, Offer, ShownHint } from '../../../game/notices.ts';

export interface Reasons {
  /** The one on show. */
  readonly notice: Notice | undefined;
  /** Whether that is the first, which gives the hint as a whole. */
  readonly isOverview: boolean;
  readonly onOffer: (offer: Offer) => void;
}

/** Steps through the reasons of a hint. Another hint begins again at its first. */
export function useReasons(hint: ShownHint | undefined): Reasons {
  const showing = useMemo(() => ({}), [hint]);
  const [place, setPlace] = useState({ showing, index: 0 });
  const index = place.showing === showing ? place.index : 0;
  const indexAfter = (offer: Offer): number =>
    offer === 'first-reason' ? 0 : offer === 'previous-reason' ? index - 1 : index + 1;
  return {
    notice: hint?.reasons[index],
    isOverview: index === 0,
    onOffer: (offer) => setPlace({ showing, index: indexAfter(offer) }),
  };
}
