import type { Board } from '../../core/board.ts';
import type { Examination } from '../../engine/engine.ts';
import type { Day } from './daily.ts';
import type { History } from './history.ts';

/** A puzzle as it comes to a player. Its solution is for Check, Hint and Reveal; a win is judged by the rules. */
export interface ExaminedPuzzle extends Examination {
  readonly id: string;
  readonly board: Board;
}

/** One puzzle and all that has happened to it. */
export interface Game extends ExaminedPuzzle {
  readonly history: History;
  /** In trial mode: how many moves were done when it began. */
  readonly trial?: number;
  /** The same for a trial that has been undone or thrown away, for as long as Redo can bring its moves back. */
  readonly undoneTrial?: number;
  /** If that trial was thrown away: how many moves were done just before, as one Redo brings them all back. */
  readonly discardedAt?: number;
  /** For a daily: the day of its first mark. */
  readonly begunOn?: Day;
  /** Milliseconds on the clock when it last stopped. */
  readonly elapsed: number;
  /** Undo never takes these three back. */
  readonly started: boolean;
  readonly hinted: boolean;
  readonly outcome?: 'solved' | 'revealed';
}
