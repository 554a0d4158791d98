import type { ComponentChildren, JSX } from 'preact';
import { emptyMarks } from '../../core/marks.ts';
import type { Reading } from '../../formats/reading.ts';
import { frontendFor } from '../../genres/frontends.ts';
import { BoardView } from '../board/board-view.tsx';
import { gameClass } from '../board/inks.ts';

interface Props {
  readonly reading: Reading;
  readonly remark: string;
  /** Its buttons. */
  readonly children: ComponentChildren;
}

export function PuzzleCard({
  reading: { board, marks, id },
  remark,
  children,
}: Props): JSX.Element {
  const { genre, width, height, lattice } = board;
  const frontend = frontendFor(genre);
  return (
    <li class={`card ${gameClass(frontend)}`}>
      <span aria-hidden="true">
        <BoardView
          frontend={frontend}
          board={board}
          marks={marks ?? emptyMarks(lattice)}
          label=""
        />
      </span>
      <div>
        <h2>
          {genre.title} {width}×{height} {id !== undefined && <span class="note">{id}</span>}
        </h2>
        <p class="note" role="status">
          {remark}
        </p>
        <p class="choices">{children}</p>
      </div>
    </li>
  );
}
