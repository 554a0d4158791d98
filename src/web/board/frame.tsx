import { Scan } from 'lucide-preact';
import type { ComponentProps, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Size } from '../../core/board.ts';
import { BoardView } from './board-view.tsx';
import type { Pointers } from './pointers.ts';

type Props = Omit<ComponentProps<typeof BoardView>, 'label'> & {
  readonly pointers: Pointers;
  /** How to work it from the keyboard. */
  readonly help: string;
  readonly onKeyboard: (hasFocus: boolean) => void;
};

/** Lets a wide board take more than a square of a wide screen. */
export function wideness({ width, height }: Size): Record<string, number> {
  return { '--wideness': Math.max(1, width / height) };
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>('.frame')?.focus();
}

/** A board that takes input, in play or in the editor. It is one stop for the keyboard, and it zooms. */
export function Frame({ pointers, help, onKeyboard, ...view }: Props): JSX.Element {
  const { viewport } = pointers;
  const { genre, width, height } = view.board;
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => viewport.resize(contentRect));
    const listening = new AbortController();
    if (frame.current) observer.observe(frame.current);
    addEventListener('beforeprint', () => viewport.fit(), listening);
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [viewport]);
  return (
    <>
      <div
        ref={frame}
        class={['frame', ...viewport.hiddenSides].join(' ')}
        role="application"
        tabIndex={0}
        aria-label={`${genre.title} board, ${width} by ${height}`}
        aria-describedby="board-help"
        onFocus={(event) => event.currentTarget.matches(':focus-visible') && onKeyboard(true)}
        onBlur={() => onKeyboard(false)}
        onPointerDown={() => onKeyboard(false)}
      >
        <BoardView
          {...view}
          view={viewport.view.value}
          inFrame
          label=""
          aria-hidden="true"
          onPointerDown={(event) => pointers.down(event, event.currentTarget)}
          onPointerMove={(event) => pointers.move(event, event.currentTarget)}
          onPointerUp={(event) => pointers.up(event, event.currentTarget)}
          onPointerCancel={(event) => pointers.up(event)}
          onLostPointerCapture={(event) => pointers.up(event)}
          onPointerLeave={() => pointers.leave()}
          onWheel={(event) => pointers.wheel(event, event.currentTarget)}
          // Without this, Chrome takes a quick stroke for a fling, and swallows the tap that follows it.
          onTouchStart={(event) => event.cancelable && event.preventDefault()}
          onContextMenu={(event) => event.preventDefault()}
        />
      </div>
      <p id="board-help" hidden>
        {help}
      </p>
      {viewport.view.value && (
        <button type="button" class="pill fit" title="Fit" onClick={() => viewport.fit()}>
          <Scan aria-hidden="true" />
          Fit
        </button>
      )}
    </>
  );
}
