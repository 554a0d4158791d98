import type { Board } from '../core/board.ts';
import type { Verdict } from '../core/genre.ts';
import type { Marks } from '../core/marks.ts';
import type { History } from './history.ts';

/** A puzzle as it comes to a player. Only one from elsewhere can be other than unique. */
export interface Deal {
  readonly id: string;
  readonly board: Board;
  readonly verdict: Verdict;
  /** Any one that was found, for Check, Reveal and spotting mistakes. A win is judged by the rules. */
  readonly solution: Marks | undefined;
}

/** One puzzle and all that has happened to it. */
export interface Game extends Deal {
  readonly history: History;
  /** In trial mode: how many moves were done when it began. */
  readonly trial?: number;
  /** Milliseconds on the clock when it last stopped. */
  readonly elapsed: number;
  /** These three only ever turn on, whatever is undone. */
  readonly started: boolean;
  readonly hinted: boolean;
  readonly outcome?: 'solved' | 'revealed';
}
