import { allCells, blankBoard } from '../../core/board.ts';
import { Budget } from '../../core/budget.ts';
import { ThroughlineError } from '../../core/errors.ts';
import { countByFrontiers } from '../../engine/counting/count.ts';
import { engine } from '../../genres/thread/engine.ts';
import type { Size } from '../../grid/polygons.ts';
import { sizeName } from './setup.ts';

/** Each start takes a count for every finish, which is quick up to here. */
const MOST_CELLS = 49;

export type ParityRow = {
  readonly row: number;
  readonly column: number;
  /** The top left corner is dark. */
  readonly colour: 'dark' | 'light';
  readonly paths: number;
};

/** How many paths through every cell start at one cell. The counter knows nothing of colours, so a 0 is measured. */
export function pathsFrom(size: Size, start: number): ParityRow {
  const { width, height } = size;
  if (Math.min(width, height) < 2 || width * height > MOST_CELLS) {
    const fault = `paths are counted on boards from 2×2 up to ${MOST_CELLS} cells, not on ${sizeName(size)}`;
    throw new ThroughlineError('invalid-option', fault);
  }
  const blank = blankBoard(engine.genre, size);
  const { graph } = blank;
  let paths = 0;
  for (const finish of allCells(blank).filter((cell) => cell !== start)) {
    const clues = blank.clues.with(start, 1).with(finish, 2);
    paths += Number(countByFrontiers(engine, { ...blank, clues }, new Budget()));
  }
  const colour = graph.shade(start) > 0 ? 'dark' : 'light';
  return { row: graph.row(start), column: graph.column(start), colour, paths };
}
