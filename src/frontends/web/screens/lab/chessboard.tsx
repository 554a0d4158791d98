import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { squareGridOf } from '../../../../grid/square.ts';
import type { ParityRow } from '../../../lab/parity.ts';
import { square } from '../../../lab/setup.ts';
import { whole } from '../../../lab/table.ts';
import { useLabPool } from './use-run.ts';

const SIDE = 5;
const LATTICE = squareGridOf(SIDE, SIDE);
const CELLS = Array.from({ length: LATTICE.vertexCount }, (_, cell) => cell);
const DARK = CELLS.filter((cell) => LATTICE.shade(cell) > 0).length;

function describe({ row, column, colour, paths }: ParityRow): string {
  const start = `From row ${row + 1}, column ${column + 1}, a ${colour} cell,`;
  return paths > 0
    ? `${start} ${whole(paths)} paths cover the board.`
    : `${start} no path covers the board.`;
}

export function Chessboard(): JSX.Element {
  const pool = useLabPool();
  const [counts, setCounts] = useState<ReadonlyMap<number, number>>(new Map());
  const [said, say] = useState('Press any cell to count the paths that start there.');
  const count = async (cell: number): Promise<void> => {
    try {
      const found = await pool.run('pathsFrom', { size: square(SIDE), cell });
      setCounts((known) => new Map(known).set(cell, found.paths));
      say(describe(found));
    } catch {
      say('The worker stopped unexpectedly. Press a cell to try again.');
    }
  };
  return (
    <>
      <p>
        The second trap is to start the path anywhere. Colour the board like a chessboard: every
        step changes colour. This board has {DARK} dark cells and {CELLS.length - DARK} light ones,
        so a path through all of them must start and finish on dark. A search that starts on light
        tries everything, and finds nothing.
      </p>
      <div class="bench beside">
        <div class="chessboard" role="group" aria-label="Starting cell">
          {CELLS.map((cell) => {
            const colour = LATTICE.shade(cell) > 0 ? 'dark' : 'light';
            const paths = counts.get(cell);
            const place = `Row ${LATTICE.row(cell) + 1}, column ${LATTICE.column(cell) + 1}, ${colour}`;
            return (
              <button
                key={cell}
                type="button"
                class={colour}
                aria-label={paths === undefined ? place : `${place}: ${whole(paths)} paths`}
                onClick={() => void count(cell)}
              >
                {paths !== undefined && whole(paths)}
              </button>
            );
          })}
        </div>
        <div>
          <p class="finding" role="status">
            {said}
          </p>
          <p class="choices">
            <button
              type="button"
              class="pill"
              onClick={() => CELLS.forEach((cell) => void count(cell))}
            >
              Count from every cell
            </button>
          </p>
        </div>
      </div>
    </>
  );
}
