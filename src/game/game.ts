import type { Board } from '../core/board.ts';
import type { Marks } from '../core/marks.ts';
import type { History } from './history.ts';

/** One puzzle and all that has happened to it. */
export interface Game {
  readonly id: string;
  readonly board: Board;
  /** For Check, Reveal and spotting mistakes. A win is judged by the rules. */
  readonly solution: Marks;
  readonly history: History;
  /** Milliseconds on the clock when it last stopped. */
  readonly elapsed: number;
  /** These three only ever turn on, whatever is undone. */
  readonly started: boolean;
  readonly hinted: boolean;
  readonly outcome?: 'solved' | 'revealed';
}
