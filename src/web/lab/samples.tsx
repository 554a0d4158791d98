import type { JSX } from 'preact';
import { emptyMarks } from '../../core/marks.ts';
import { readPuzzle } from '../../formats/json.ts';
import { GENRES, frontendFor } from '../../genres/frontends.ts';
import type { Sample } from '../../lab/series.ts';
import { BoardView } from '../board/board-view.tsx';
import { addressOfBoard } from '../routes.ts';

export type Captioned = Sample & { readonly caption: string };

/** Boards from the run, each a link to the game. */
export function Samples({ samples }: { samples: readonly Captioned[] }): JSX.Element {
  return (
    <ul class="samples">
      {samples.map(({ puzzle, solution, caption }) => {
        const board = readPuzzle(puzzle, GENRES);
        const marks = solution ?? emptyMarks(board.lattice);
        return (
          <li key={caption}>
            <a href={addressOfBoard(board)}>
              <BoardView
                frontend={frontendFor(board.genre)}
                board={board}
                marks={marks}
                label="Play"
              />
              {caption}
            </a>
          </li>
        );
      })}
    </ul>
  );
}
