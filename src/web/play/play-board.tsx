import { Scan } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Board, Places } from '../../core/board.ts';
import { NONE } from '../../core/lattice.ts';
import { cellPoint, edgeMiddle, tint, vertexPoint, type Point } from '../../core/shapes.ts';
import { cursorShape, ghost, pointOut, trialInk } from '../../draw/overlays.ts';
import type { Game } from '../../game/game.ts';
import { travel } from '../../game/history.ts';
import { BoardView } from '../board/board-view.tsx';
import { Shapes } from '../board/shapes.tsx';
import { settings } from '../storage.ts';
import { Pointers } from './pointers.ts';
import type { Table } from './table.ts';
import { markOf } from './tools.ts';
import { Viewport } from './viewport.ts';

function firstPoint(
  board: Board,
  { cells = [], vertices = [], edges = [] }: Places = {},
): Point | undefined {
  if (cells.length > 0) return cellPoint(board, cells[0]);
  if (vertices.length > 0) return vertexPoint(board, vertices[0]);
  return edges.length > 0 ? edgeMiddle(board, edges[0]) : undefined;
}

/** What follows the mouse and the keyboard. It is apart, so that their moves redraw nothing else. */
function Pointing({
  table,
  board,
  pointers,
}: {
  table: Table;
  board: Board;
  pointers: Pointers;
}): JSX.Element {
  const { cursor } = table;
  const hovered = table.won.value ? NONE : pointers.hovered.value;
  const refusal = table.pen.refusal.value;
  const nudge = useMemo(
    () => (refusal ? pointOut(board, refusal.cause, 'error', 'nudge').over : []),
    [board, refusal],
  );
  const shapes = [
    ...(hovered === NONE
      ? []
      : [ghost(board, hovered, markOf(table.tool.value), tint('accent', 0.45), 'ghost')]),
    ...(cursor.isShown.value ? [cursorShape(board, cursor.vertex.value, cursor.isDown.value)] : []),
  ];
  return (
    <>
      <Shapes shapes={shapes} isWhole />
      <Shapes key={refusal?.count} shapes={nudge} isWhole />
    </>
  );
}

/** The board in play. It is one stop for the keyboard, and stays in place from puzzle to puzzle so as to keep the focus. */
export function PlayBoard({ table, game }: { table: Table; game: Game }): JSX.Element {
  const { player, pen, cursor } = table;
  const { board, trial } = game;
  const frame = useRef<HTMLDivElement>(null);
  const viewport = useMemo(() => (table.viewport = new Viewport(board)), [table, game.id]);
  const pointers = useMemo(() => new Pointers(table, board, viewport), [viewport]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => viewport.resize(contentRect));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [viewport]);

  const notice = table.notice.value;
  useEffect(() => {
    const point =
      notice?.tone === 'hint' || notice?.offer === 'rewind'
        ? firstPoint(board, notice.places)
        : undefined;
    if (point) viewport.bringIntoView(point);
  }, [notice]);

  const tour = table.adviser.tour.value;
  const marks = tour?.marks ?? pen.marks.value ?? game.history.marks;
  const beforeTrial = useMemo(
    () => (trial === undefined ? undefined : travel(game.history, trial).marks),
    [game.id, trial],
  );
  const trialShapes = useMemo(
    () => (beforeTrial ? trialInk(board, beforeTrial, marks) : []),
    [beforeTrial, marks],
  );
  const view = viewport.view.value;
  return (
    <>
      <div
        ref={frame}
        class={['frame', ...viewport.hiddenSides].join(' ')}
        role="application"
        tabIndex={0}
        aria-label={`${player.genre.title} board, ${board.width} by ${board.height}`}
        aria-describedby="board-help"
        onFocus={(event) => event.currentTarget.matches(':focus-visible') && cursor.show()}
        onBlur={() => cursor.hide()}
      >
        <BoardView
          player={player}
          board={board}
          marks={marks}
          aids={settings.value}
          inked={trialShapes}
          view={view}
          inFrame
          overlay={pen.marks.value ? undefined : notice?.overlay}
          won={table.won.value && !tour && game.outcome === 'solved'}
          label=""
          aria-hidden="true"
          onPointerDown={(event) => pointers.down(event, event.currentTarget)}
          onPointerMove={(event) => pointers.move(event, event.currentTarget)}
          onPointerUp={(event) => pointers.up(event, event.currentTarget)}
          onPointerCancel={(event) => pointers.up(event)}
          onLostPointerCapture={(event) => pointers.up(event)}
          onPointerLeave={() => (pointers.hovered.value = NONE)}
          onWheel={(event) => pointers.wheel(event, event.currentTarget)}
          // Without this, Chrome takes a quick stroke for a fling, and swallows the tap that follows it.
          onTouchStart={(event) => event.cancelable && event.preventDefault()}
          onContextMenu={(event) => event.preventDefault()}
        >
          <Pointing table={table} board={board} pointers={pointers} />
        </BoardView>
      </div>
      <p id="board-help" hidden>
        Arrow keys move, and Space lowers or lifts the pen. A reads the row, and J jumps to the next
        number to do. Question mark lists the keys.
      </p>
      {view && (
        <button type="button" class="pill fit" title="Fit (0)" onClick={() => viewport.fit()}>
          <Scan aria-hidden="true" />
          Fit
        </button>
      )}
    </>
  );
}
