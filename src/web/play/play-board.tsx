import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Board, Places } from '../../core/board.ts';
import { NONE } from '../../core/lattice.ts';
import { cellPoint, edgeMiddle, tint, vertexPoint, type Point } from '../../core/shapes.ts';
import { cursorShape, ghost, pointOut, trialInk } from '../../draw/overlays.ts';
import type { Game } from '../../game/game.ts';
import { travel } from '../../game/history.ts';
import { Frame } from '../board/frame.tsx';
import { Pointers } from '../board/pointers.ts';
import { Shapes } from '../board/shapes.tsx';
import { Viewport } from '../board/viewport.ts';
import { settings } from '../storage.ts';
import type { Table } from './table.ts';
import { markOf } from './tools.ts';

const HELP =
  'Arrow keys move, and Space lowers or lifts the pen. A reads the row, and J jumps to the next number to do. Question mark lists the keys.';

function pointsOf(board: Board, { cells = [], vertices = [], edges = [] }: Places = {}): Point[] {
  return [
    ...cells.map((cell) => cellPoint(board, cell)),
    ...vertices.map((vertex) => vertexPoint(board, vertex)),
    ...edges.map((edge) => edgeMiddle(board, edge)),
  ];
}

let latest: { puzzle: string; viewport: Viewport } | undefined;

/** The zoom outlasts a visit to the guide. */
function viewportOf({ session }: Table, { id, board }: Game): Viewport {
  const puzzle = `${session.gameKey} ${id}`;
  if (latest?.puzzle !== puzzle) latest = { puzzle, viewport: new Viewport(board) };
  return latest.viewport;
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
    ...(cursor.isShown.value
      ? [
          cursorShape(
            vertexPoint(board, cursor.vertex.value),
            board.genre.linesJoin === 'cells',
            cursor.isDown.value,
          ),
        ]
      : []),
  ];
  return (
    <>
      <Shapes shapes={shapes} isWhole />
      <Shapes key={refusal?.count} shapes={nudge} isWhole />
    </>
  );
}

/** The board in play. It stays in place from puzzle to puzzle so as to keep the focus. */
export function PlayBoard({ table, game }: { table: Table; game: Game }): JSX.Element {
  const { frontend, pen, cursor } = table;
  const { board, trial } = game;
  const pointers = useMemo(
    () => new Pointers(pen, board, viewportOf(table, game)),
    [table, game.id],
  );
  const viewport = (table.viewport = pointers.viewport);

  const notice = table.notice.value;
  useEffect(() => {
    if (notice?.tone === 'hint' || notice?.offer === 'rewind')
      viewport.present(pointsOf(board, notice.places));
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
  return (
    <Frame
      frontend={frontend}
      board={board}
      marks={marks}
      aids={settings.value}
      inked={trialShapes}
      overlay={pen.marks.value ? undefined : notice?.overlay}
      won={table.won.value && !tour && game.outcome === 'solved'}
      pointers={pointers}
      help={HELP}
      onKeyboard={(hasFocus) => (hasFocus ? cursor.show() : cursor.hide())}
    >
      <Pointing table={table} board={board} pointers={pointers} />
    </Frame>
  );
}
