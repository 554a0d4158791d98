import { BLANK, cluedCells, type Board } from '../core/board.ts';
import type { Genre } from '../core/genre.ts';

/** How a setter places a genre's numbers. */
export interface Placing {
  readonly instructions: string;
  /** The clues after a number or BLANK is typed in a cell; or, with no number, after a tap there. */
  readonly place: (board: Board, cell: number, number?: number) => Int32Array;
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
      let free = 1;
      while (clues.includes(free)) free++;
      return clues.with(cell, clues.filter(isSingle).toSorted().at(0) ?? free);
    },
  },
  order: {
    instructions:
      'Tap cells to number them in order. Tap a number to remove it, or drag it to move it.',
    // The other numbers close up or make room, so that there is never a gap.
    place(board, cell, number = board.clues[cell] === BLANK ? Infinity : BLANK) {
      const others = cluedCells(board)
        .filter((other) => other !== cell)
        .toSorted((first, second) => board.clues[first] - board.clues[second]);
      const clues = board.clues.map(() => BLANK);
      const stops = number < 1 ? others : others.toSpliced(number - 1, 0, cell);
      stops.forEach((stop, index) => (clues[stop] = index + 1));
      return clues;
    },
  },
};

export function placingOf({ numbers }: Genre): Placing {
  return PLACINGS[numbers];
}
