import { useSignal } from '@preact/signals';
import type { JSX, TargetedPointerEvent } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Lesson } from '../../core/guide.ts';
import { NONE } from '../../core/lattice.ts';
import { CROSS, LINE, UNKNOWN, type Marks } from '../../core/marks.ts';
import type { Frontend } from '../../core/frontend.ts';
import { vertexPoint, type Point } from '../../core/shapes.ts';
import { counted } from '../../core/words.ts';
import { cursorShape, glow, pointOut } from '../../draw/overlays.ts';
import { readDiagram } from '../../formats/diagram.ts';
import { Speech } from '../../game/speech.ts';
import { Stroke } from '../../game/stroke.ts';
import { EDGE_GESTURES, tapEdge } from '../../genres/shared/edge-gestures.ts';
import { BoardView, pointOf } from '../board/board-view.tsx';
import { RIGHT_BUTTON } from '../board/pointers.ts';
import { Shapes } from '../board/shapes.tsx';
import { ARROWS } from '../play/keys.ts';

/** In cells. */
const TAP_SLOP = 0.2;

type OnBoard = TargetedPointerEvent<SVGSVGElement>;

/** A lesson with a small live board, on which the reader makes its deduction. */
export function Practice({
  frontend,
  lesson,
}: {
  frontend: Frontend;
  lesson: Lesson;
}): JSX.Element {
  const {
    board,
    marks: given,
    deduced,
  } = useMemo(() => readDiagram(frontend.genre, lesson.picture), [frontend, lesson]);
  const { lattice } = board;
  const answer = given.map((mark, edge) => mark || deduced[edge]);
  const marks = useSignal<Marks>(given);
  const cursor = useSignal(NONE);
  const held = useRef<{ stroke: Stroke; before: Marks }>(undefined);

  const edges = [...given.keys()];
  const wanted = edges.filter((edge) => deduced[edge] !== UNKNOWN);
  const left = wanted.filter((edge) => marks.value[edge] !== deduced[edge]);
  // Further crosses may be the reader's own sound working, so only lines are held against them.
  const astray = edges.filter((edge) => marks.value[edge] === LINE && answer[edge] === UNKNOWN);
  const isDone = left.length === 0 && astray.length === 0;

  const show = (drawn: Marks): void => {
    marks.value = drawn.map((mark, edge) =>
      board.walls.includes(edge) ? UNKNOWN : given[edge] || mark,
    );
  };
  const scene = { board, marks: marks.value, tool: LINE, tapCycles: true, anchors: [] };
  const pointAt = (event: OnBoard): Point => pointOf(event, event.currentTarget);
  const press = (event: OnBoard): void => {
    if (isDone) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    held.current = {
      stroke: new Stroke(
        EDGE_GESTURES,
        { ...scene, tool: event.button === RIGHT_BUTTON ? CROSS : LINE },
        pointAt(event),
        TAP_SLOP,
        false,
      ),
      before: marks.value,
    };
  };
  const move = (event: OnBoard, isRelease = false): void => {
    const stroke = held.current?.stroke;
    if (!stroke) return;
    stroke.moveTo(pointAt(event));
    if (isRelease) stroke.release();
    show(stroke.marks);
    if (isRelease) held.current = undefined;
  };
  const cancel = (): void => {
    if (held.current) show(held.current.before);
    held.current = undefined;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = ARROWS[event.key];
    if (direction === undefined) return;
    event.preventDefault();
    const at = Math.max(cursor.value, 0) * 4 + direction;
    if (lattice.edges[at] === NONE) return;
    if (event.shiftKey && !isDone) show(tapEdge(scene, lattice.edges[at]));
    cursor.value = lattice.neighbours[at];
  };

  // A whole puzzle has other deductions too, so the cells that this one concerns are marked.
  const isOnCells = board.genre.linesJoin === 'cells';
  const cells = isOnCells ? wanted.flatMap((edge) => [lattice.from[edge], lattice.to[edge]]) : [];
  const pointer = pointOut(
    board,
    astray.length > 0 ? { edges: astray } : { cells: [...new Set(cells)] },
    'hint',
  );
  const hasCursor = cursor.value !== NONE;
  const how = hasCursor
    ? 'Arrows move. With Shift they draw a line, and again a cross.'
    : 'Tap once for a line, twice for a cross.';
  const task =
    astray.length > 0
      ? `The ringed line is no part of this step. ${how}`
      : `${counted(left.length, 'mark')} to make. ${how}`;
  const shown = isDone ? answer : marks.value;
  return (
    <section class="passage lesson" id={lesson.technique} aria-label={lesson.title}>
      <div>
        <h3>
          {lesson.title} <span class="level">{lesson.level}</span>
        </h3>
        <p>{lesson.text}</p>
      </div>
      <div
        // Until the reader begins, a finger that moves up or down is scrolling the page.
        class={marks.value === given || isDone ? 'practice' : 'practice begun'}
        role="application"
        aria-label={`Practice board: ${lesson.title}`}
        tabIndex={0}
        onFocus={(event) => event.currentTarget.matches(':focus-visible') && (cursor.value = 0)}
        onBlur={() => (cursor.value = NONE)}
        onKeyDown={onKeyDown}
      >
        <BoardView
          frontend={frontend}
          board={board}
          marks={shown}
          overlay={isDone ? glow(board, wanted) : pointer}
          label=""
          aria-hidden="true"
          onPointerDown={press}
          onPointerMove={(event) => move(event)}
          onPointerUp={(event) => move(event, true)}
          onPointerCancel={cancel}
          onContextMenu={(event) => event.preventDefault()}
        >
          <Shapes
            isWhole
            shapes={
              hasCursor ? [cursorShape(vertexPoint(board, cursor.value), isOnCells, false)] : []
            }
          />
        </BoardView>
        <span class="unseen" aria-live="polite">
          {hasCursor && new Speech(frontend, board, shown).position(cursor.value)}
        </span>
      </div>
      <div class="task">
        <span class={isDone ? 'done' : 'note'} role="status">
          {isDone ? 'That’s it.' : task}
        </span>
        <button type="button" class="pill" onClick={() => (marks.value = isDone ? given : answer)}>
          {isDone ? 'Try again' : 'Show me'}
        </button>
      </div>
    </section>
  );
}
