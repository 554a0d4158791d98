import { useSignal } from '@preact/signals';
import type { JSX, TargetedPointerEvent } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { isOnBoard, nearestEdge } from '../../core/geometry.ts';
import { NONE } from '../../core/lattice.ts';
import { CROSS } from '../../core/marks.ts';
import { tint } from '../../core/shapes.ts';
import { ghost, pointOut } from '../../draw/overlays.ts';
import type { Game } from '../../game/game.ts';
import { BoardView, pixelsPerCell, pointOf, Shapes } from '../board/board-view.tsx';
import type { Table } from './table.ts';

const TAP_SLOP_PIXELS = 8;
const RIGHT_BUTTON = 2;

type BoardEvent = TargetedPointerEvent<SVGSVGElement>;

/** The board in play: it hands pointer events to the pen, and shows what comes of them. */
export function PlayBoard({ table, game }: { table: Table; game: Game }): JSX.Element {
  const { player, pen } = table;
  const { board } = game;
  const drawing = useRef<number | undefined>(undefined);
  const hovered = useSignal(NONE);

  const onPointerDown = (event: BoardEvent): void => {
    // On a Mac, Ctrl and a click is the right button.
    const crosses = event.button === RIGHT_BUTTON || (event.button === 0 && event.ctrlKey);
    if (!event.isPrimary || (crosses ? !player.gestures.tap : event.button !== 0)) return;
    const svg = event.currentTarget;
    svg.setPointerCapture(event.pointerId);
    drawing.current = event.pointerId;
    hovered.value = NONE;
    pen.press(
      pointOf(event, svg),
      TAP_SLOP_PIXELS / pixelsPerCell(svg),
      crosses ? CROSS : undefined,
    );
  };

  const onPointerMove = (event: BoardEvent): void => {
    const svg = event.currentTarget;
    if (event.pointerId === drawing.current) {
      // Browsers merge the samples of a frame, and a fast curve needs them all. Not every browser offers them.
      const samples = 'getCoalescedEvents' in event ? event.getCoalescedEvents() : [];
      for (const sample of [...samples, event]) pen.moveTo(pointOf(sample, svg));
    } else if (event.pointerType === 'mouse' && player.gestures.tap) {
      const point = pointOf(event, svg);
      hovered.value = isOnBoard(board, point) ? nearestEdge(board, point) : NONE;
    }
  };

  const endWith = (end: (event: BoardEvent) => void) => (event: BoardEvent) => {
    if (event.pointerId !== drawing.current) return;
    drawing.current = undefined;
    end(event);
  };

  const tour = table.adviser.tour.value;
  const refusal = pen.refusal.value;
  const nudge = useMemo(
    () => (refusal ? pointOut(board, refusal.cause, 'error', 'nudge').over : []),
    [board, refusal],
  );
  const showsGhost =
    hovered.value !== NONE && hovered.value < board.lattice.edgeCount && !table.won.value;
  return (
    <BoardView
      player={player}
      board={board}
      marks={tour?.marks ?? pen.marks.value ?? game.history.marks}
      overlay={pen.marks.value ? undefined : table.notice.value?.overlay}
      won={table.won.value && !tour && game.outcome === 'solved'}
      label={`${player.genre.title} board, ${board.width} by ${board.height}`}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={endWith((event) => {
        pen.moveTo(pointOf(event, event.currentTarget));
        pen.release();
      })}
      onPointerCancel={endWith(() => pen.finish())}
      onLostPointerCapture={endWith(() => pen.finish())}
      onPointerLeave={() => (hovered.value = NONE)}
      // Without this, Chrome takes a quick stroke for a fling, and swallows the tap that follows it.
      onTouchStart={(event) => event.cancelable && event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
    >
      {showsGhost && (
        <Shapes
          shapes={[ghost(board, hovered.value, table.tool.value, tint('accent', 0.45), 'ghost')]}
        />
      )}
      <Shapes key={refusal?.count} shapes={nudge} />
    </BoardView>
  );
}
