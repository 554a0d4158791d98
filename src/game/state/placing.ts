import { BLANK, cluedCells, type Board } from '../../core/board.ts';
import type { Genre } from '../../core/genre.ts';

/** How a setter places a genre's numbers. */
export interface Placing {
  readonly instructions: string;
  /** The clues after a number or BLANK is typed in a cell; or, with no number, after a tap there. */
  readonly place: (board: Board, cell: number, number?: number) => Int32Array;
}

function lowestFree(clues: Int32Array): number {
  let free = 1;
  while (clues.includes(free)) free++;
  return free;
}

/** Makes numbers run from 1, in the order that they have. Of two that are equal, the one in the cell `first` comes first. */
export function renumbered(board: Board, first: number | undefined): Int32Array {
  const { clues } = board;
  const stops = cluedCells(board).toSorted(
    (one, other) => clues[one] - clues[other] || Number(other === first) - Number(one === first),
  );
  return clues.map((clue, cell) => (clue === BLANK ? BLANK : stops.indexOf(cell) + 1));
}

const PLACINGS: Readonly<Record<Genre['numbers'], Placing>> = {
  counts: {
    instructions: 'Tap a cell to step through its numbers, or drag a number to move it.',
    place: ({ clues }, cell, number = clues[cell] < 3 ? clues[cell] + 1 : BLANK) =>
      number > 4 ? clues : clues.with(cell, number),
  },
  names: {
    instructions:
      'Tap two cells to place a pair. Tap a number to remove it, or drag it to move it.',
    place({ clues }, cell, number) {
      if (number !== undefined || clues[cell] !== BLANK) return clues.with(cell, number ?? BLANK);
      const isSingle = (clue: number): boolean =>
        clue !== BLANK && clues.indexOf(clue) === clues.lastIndexOf(clue);
      return clues.with(cell, clues.filter(isSingle).toSorted().at(0) ?? lowestFree(clues));
    },
  },
  order: {
    instructions:
      'Tap cells to number them in order. Tap a number to remove it, or drag it to move it.',
    // What is typed stands, even if it leaves a gap. A tap takes the lowest free number, or removes one and closes up.
    place({ clues }, cell, number) {
      const old = clues[cell];
      if (number !== undefined || old === BLANK)
        return clues.with(cell, number ?? lowestFree(clues));
      const rest = clues.with(cell, BLANK);
      return rest.includes(old) ? rest : rest.map((clue) => (clue > old ? clue - 1 : clue));
    },
  },
};

export function placingOf({ numbers }: Genre): Placing {
  return PLACINGS[numbers];
}
