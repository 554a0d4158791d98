import type { JSX } from 'preact';
import { readPuzzle } from '../../../../formats/text/json.ts';
import { GENRES } from '../../../../genres/registry.ts';
import type { Sample } from '../../../lab/series.ts';
import { StaticBoard } from '../../controls/static-board.tsx';
import { addressOf } from '../../routes.ts';

export type Captioned = Sample & { readonly caption: string };

/** Boards from the run, each a link to the game. */
export function Samples({ samples }: { samples: readonly Captioned[] }): JSX.Element {
  return (
    <ul class="samples">
      {samples.map(({ puzzle, solution, caption }) => {
        const board = readPuzzle(puzzle, GENRES);
        return (
          <li key={caption}>
            <a href={addressOf({ screen: 'play-link', board })}>
              <StaticBoard board={board} marks={solution} label="Play" />
              {caption}
            </a>
          </li>
        );
      })}
    </ul>
  );
}
