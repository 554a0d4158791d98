import { useSignal } from '@preact/signals';
import type { JSX, TargetedMouseEvent } from 'preact';
import { useMemo } from 'preact/hooks';
import { nearestEdge } from '../../core/geometry.ts';
import type { Lesson } from '../../core/guide.ts';
import { CROSS, UNKNOWN } from '../../core/marks.ts';
import type { Player } from '../../core/player.ts';
import { counted } from '../../core/words.ts';
import { glow, pointOut } from '../../draw/overlays.ts';
import { readPicture } from '../../formats/picture.ts';
import { BoardView, pointOf } from '../board/board-view.tsx';

/** A lesson with a small live board, on which the reader makes its deduction. */
export function Practice({ player, lesson }: { player: Player; lesson: Lesson }): JSX.Element {
  const {
    board,
    marks: given,
    deduced,
  } = useMemo(() => readPicture(player.genre, lesson.picture), [player, lesson]);
  const made = useSignal<Uint8Array>(new Uint8Array(given.length));
  const edges = [...given.keys()];
  const wanted = edges.filter((edge) => deduced[edge] !== UNKNOWN);
  const left = wanted.filter((edge) => made.value[edge] !== deduced[edge]);
  const astray = edges.filter((edge) => made.value[edge] !== UNKNOWN && deduced[edge] === UNKNOWN);
  const isDone = left.length === 0 && astray.length === 0;

  const onClick = (event: TargetedMouseEvent<SVGSVGElement>): void => {
    const edge = nearestEdge(board, pointOf(event, event.currentTarget));
    if (isDone || given[edge] !== UNKNOWN || board.walls.includes(edge)) return;
    made.value = made.value.with(
      edge,
      astray.includes(edge) ? UNKNOWN : (made.value[edge] + 1) % (CROSS + 1),
    );
  };

  // A whole puzzle has other deductions too, so the cells that this one concerns are marked.
  const cells =
    board.genre.linesJoin === 'cells'
      ? wanted.flatMap((edge) => [board.lattice.from[edge], board.lattice.to[edge]])
      : [];
  const pointer =
    astray.length > 0
      ? pointOut(board, { edges: astray }, 'error')
      : pointOut(board, { cells: [...new Set(cells)] }, 'hint');
  const task =
    astray.length > 0
      ? 'Not that edge. Tap it to clear it.'
      : `${counted(left.length, 'mark')} to make. Tap once for a line, twice for a cross.`;
  return (
    <section class="passage lesson" id={lesson.technique} aria-label={lesson.title}>
      <div>
        <h3>
          {lesson.title} <span class="level">{lesson.level}</span>
        </h3>
        <p>{lesson.text}</p>
      </div>
      <figure>
        <BoardView
          player={player}
          board={board}
          marks={given.map((mark, edge) => mark || made.value[edge])}
          overlay={isDone ? glow(board, wanted) : pointer}
          label={`Practice board: ${lesson.title}`}
          onClick={onClick}
        />
      </figure>
      <div class="task">
        <span class={isDone ? 'done' : 'note'} role="status">
          {isDone ? 'That’s it.' : task}
        </span>
        <button
          type="button"
          class="pill"
          onClick={() => (made.value = isDone ? new Uint8Array(given.length) : deduced)}
        >
          {isDone ? 'Try again' : 'Show me'}
        </button>
      </div>
    </section>
  );
}
