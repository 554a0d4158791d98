import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Presentation } from '../../../core/presentation.ts';
import { actionsOf } from '../../../game/state/actions.ts';
import { offersNotation } from '../../../game/state/notation.ts';
import { showKeyList } from '../../play/key-list.ts';

export function KeyList({
  presentation,
  hasTiling = presentation.genre.limits.tilings.length > 0,
}: {
  presentation: Presentation;
  hasTiling?: boolean;
}): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (host.current)
      showKeyList(host.current, {
        presentation,
        actions: actionsOf(presentation),
        hasSound: true,
        hasNotation: offersNotation(presentation),
        hasTiling,
      });
  }, [presentation, hasTiling]);
  return <div ref={host} class="keys" />;
}
