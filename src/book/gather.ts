import type { Board } from '../core/board.ts';
import { ThroughlineError } from '../core/errors.ts';
import type { Genre, Recipe, Verdict } from '../core/genre.ts';
import { faultInRecipe } from '../core/recipe.ts';
import { capitalised, counted } from '../core/words.ts';
import { MOST_PUZZLES, type Entry } from './book.ts';
import { likenessOf } from './likeness.ts';

/** With one puzzle in fifty still new, so many repeats in a row would come less than once in 20,000 tries. */
const MOST_REPEATS = 500;

/** A section that is still to be made. */
export interface Order extends Recipe {
  readonly genre: Genre;
  readonly count: number;
}

export function titleOf({ genre, width, height, level }: Order): string {
  return `${genre.title} ${width}×${height} · ${capitalised(level)}`;
}

export function faultInOrders(orders: readonly Order[]): string | undefined {
  if (orders.some(({ count }) => !(Number.isInteger(count) && count >= 1)))
    return 'each section needs a whole number of puzzles, 1 or more';
  if (orders.reduce((sum, { count }) => sum + count, 0) > MOST_PUZZLES)
    return `a book holds at most ${MOST_PUZZLES} puzzles`;
  return orders.map((order) => faultInRecipe(order.genre, order)).find(Boolean);
}

/** Why a puzzle from a file cannot go in a book, if it cannot. */
export function faultInVerdict(verdict: Verdict): string | undefined {
  const found = {
    unique: undefined,
    multiple: 'it has several solutions',
    none: 'it has no solution',
    unknown: 'the solver could not decide it',
  }[verdict];
  return found && `${found}, and a book takes only puzzles that have one`;
}

/** The puzzles of a book so far, and of earlier volumes. */
export class Shelf {
  private readonly likenesses: Set<string>;

  constructor(earlier: readonly Board[]) {
    this.likenesses = new Set(earlier.map(likenessOf));
  }

  /** Returns false if the board is already here in some guise. */
  admit(board: Board): boolean {
    const { size } = this.likenesses;
    return this.likenesses.add(likenessOf(board)).size > size;
  }

  /** Yields a section's puzzles, each unlike any before it. */
  async *fill(
    order: Order,
    seed: string,
    make: (order: Order, seed: string) => Entry | Promise<Entry>,
  ): AsyncGenerator<Entry> {
    // What is on the shelf goes into the seed, or a second section or volume would only remake the first.
    const start = `${seed}\n${this.likenesses.size} ${[...this.likenesses].at(-1)}`;
    for (let made = 0, repeats = 0, index = 0; made < order.count; index++) {
      const { board, solution } = await make(order, `${start}\n${index}`);
      repeats = this.admit(board) ? 0 : repeats + 1;
      if (repeats === MOST_REPEATS) {
        const found = `${titleOf(order)} has run out of different puzzles after ${counted(made, 'puzzle')}`;
        throw new ThroughlineError(
          'generation-failed',
          `${found}; ask for fewer, or for a larger size`,
        );
      }
      if (repeats > 0) continue;
      made++;
      yield { board, solution, level: order.level };
    }
  }
}
