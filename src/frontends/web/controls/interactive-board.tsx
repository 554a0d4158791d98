import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BoardConfig } from '../../board/config.ts';
import { BoardController, type InputParts } from '../../board/controller.ts';

/** The board as a component. `controller` receives it, for the owner's calls. */
export function InteractiveBoard({
  controller,
  parts,
  ...config
}: BoardConfig & {
  controller?: RefObject<BoardController | null>;
  parts?: InputParts;
}): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const own = useRef<BoardController>(null);
  useLayoutEffect(() => {
    if (own.current) own.current.set(config);
    else if (host.current) own.current = new BoardController(host.current, config, parts);
    if (controller) controller.current = own.current;
  });
  useLayoutEffect(
    () => () => {
      if (controller?.current === own.current) controller.current = null;
      own.current?.destroy();
    },
    [],
  );
  return <div ref={host} class="board-host" />;
}
