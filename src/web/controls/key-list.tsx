import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Frontend } from '../../core/frontend.ts';
import { actionsOf } from '../../game/actions.ts';
import { offersNotation } from '../../game/notation.ts';
import { showKeyList } from '../../play/key-list.ts';

export function KeyList({ frontend }: { frontend: Frontend }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (host.current)
      showKeyList(host.current, {
        frontend,
        actions: actionsOf(frontend),
        hasSound: true,
        hasNotation: offersNotation(frontend),
      });
  }, [frontend]);
  return <div ref={host} class="keys" />;
}
