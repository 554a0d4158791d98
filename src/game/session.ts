import { isSolved, type Genre } from '../core/genre.ts';
import { NONE } from '../core/lattice.ts';
import { LINE, UNKNOWN, type Marks } from '../core/marks.ts';
import type { Deal, Game } from './game.ts';
import { newHistory, travel, withMove } from './history.ts';
import { gamesCodec, RESULTS } from './saves.ts';
import { statisticsOf, type Result, type Statistics } from './statistics.ts';
import type { Store } from './store.ts';

/** How many presses of New in a row can be undone. */
const MOST_REPLACED = 30;

export function resultsKey(genre: Genre, presetId: string): string {
  return `results:${genre.name}:${presetId}`;
}

/** The names under which a genre's game and its results are saved. Without the second, nothing is counted. */
export interface Slot {
  readonly game: string;
  readonly results?: string;
  /** What to add to each result as it is recorded. */
  readonly stamp?: () => Pick<Result, 'at' | 'late'>;
}

export function gameKey(genre: Genre, slot: string): string {
  return `game:${genre.name}:${slot}`;
}

/** One slot of one genre: its puzzle, clock and statistics, saved after every change. */
export class Session {
  game: Game | undefined;
  readonly gameKey: string;
  private readonly resultsKey: string | undefined;
  private readonly stamp: Slot['stamp'];
  private readonly genre: Genre;
  private readonly store: Store;
  private readonly now: () => number;
  /** The games that New replaced, oldest first; and those that undoing New put aside. */
  private replaced: Game[] = [];
  private undone: Game[] = [];
  private visible = false;
  private runningSince: number | undefined;

  /** `now` gives milliseconds, and must never run backwards. */
  constructor(genre: Genre, slot: Slot, store: Store, now: () => number) {
    this.genre = genre;
    this.stamp = slot.stamp;
    this.store = store;
    this.now = now;
    this.gameKey = gameKey(genre, slot.game);
    this.resultsKey = slot.results && resultsKey(genre, slot.results);
    this.load();
  }

  /** Takes up whatever is in the store, which another tab may have changed. */
  load(): void {
    const games =
      this.store.read(this.gameKey, gamesCodec(this.genre)) ?? (this.game ? [this.game] : []);
    this.replaced = games.slice(0, -1);
    this.undone = [];
    this.show(games.at(-1));
  }

  get elapsed(): number {
    const running = this.runningSince === undefined ? 0 : this.now() - this.runningSince;
    return (this.game?.elapsed ?? 0) + Math.round(running);
  }

  get isRunning(): boolean {
    return this.runningSince !== undefined;
  }

  get statistics(): Statistics {
    return statisticsOf(this.results);
  }

  get canUndo(): boolean {
    return (this.game?.history.done ?? 0) > 0 || this.replaced.length > 0;
  }

  get canRedo(): boolean {
    const history = this.game?.history;
    return this.undone.length > 0 || (history !== undefined && history.done < history.moves.length);
  }

  /** The clock runs only while the board can be seen. */
  setVisible(visible: boolean): void {
    this.visible = visible;
    if (this.isRunning) this.change({});
    else this.show(this.game);
  }

  /** Starts the clock in the middle of the stroke that draws the first line. */
  startClock(): void {
    if (this.game && !this.game.started) this.change({ started: true });
  }

  /** Takes back `startClock` for a stroke that was cancelled. */
  cancelStart(): void {
    this.change({ started: false, elapsed: 0 });
  }

  /** Makes the move that leads to these marks. Returns false if that changes nothing. */
  play(marks: Marks, anchor: number = NONE): boolean {
    const { game } = this;
    const history = game && withMove(game.history, marks, anchor);
    if (!game || !history || history === game.history) return false;
    this.replaced = [];
    this.undone = [];
    const isWin = isSolved(game.board, marks);
    const wins = isWin && !game.outcome;
    const elapsed = this.elapsed;
    if (wins) this.record({ id: game.id, time: elapsed, ...(game.hinted && { hinted: true }) });
    this.change({
      history,
      elapsed,
      started: game.started || marks.includes(LINE),
      ...(wins && { outcome: 'solved' }),
      ...(isWin && { trial: undefined }),
    });
    return true;
  }

  startTrial(): void {
    this.change({ trial: this.game?.history.done });
  }

  /** Throwing a trial away undoes its moves, so that Redo can still bring them back. */
  endTrial(keep: boolean): void {
    const { game } = this;
    if (game?.trial === undefined) return;
    this.change({
      trial: undefined,
      history: keep ? game.history : travel(game.history, game.trial),
    });
  }

  /** Makes a finished game's moves into one, so that years of dailies fit in the browser's storage. */
  condense(): void {
    const { game } = this;
    if (
      !game?.outcome ||
      game.history.moves.length < 2 ||
      !isSolved(game.board, game.history.marks)
    )
      return;
    const lines = game.history.marks.map((mark) => (mark === LINE ? LINE : UNKNOWN));
    this.change({
      history: withMove(newHistory(game.board.lattice), lines, NONE),
      trial: undefined,
    });
  }

  useHint(): void {
    if (this.game && !this.game.hinted && !this.game.outcome) this.change({ hinted: true });
  }

  reveal(): void {
    const { game } = this;
    if (!game?.solution) return;
    if (!game.outcome) {
      this.record({ id: game.id });
      this.change({ outcome: 'revealed' });
    }
    this.play(game.solution);
  }

  begin(deal: Deal): void {
    const history = newHistory(deal.board.lattice);
    this.undone = [];
    this.replaceWith({ ...deal, history, elapsed: 0, started: false, hinted: false });
  }

  /** Leaves no trace of a puzzle that was only looked at. */
  forgetIfUntouched(): void {
    if (this.game?.history.moves.length === 0) this.store.remove(this.gameKey);
  }

  undo(): void {
    const { game } = this;
    if (!game) return;
    if (game.history.done > 0) {
      this.undone = [];
      const done = game.history.done - 1;
      this.change({
        history: travel(game.history, done),
        ...(done < (game.trial ?? 0) && { trial: undefined }),
      });
      return;
    }
    const earlier = this.replaced.pop();
    if (!earlier) return;
    if (!earlier.outcome) this.results = this.results.filter(({ id }) => id !== earlier.id);
    this.undone.push(game);
    this.show(earlier);
    this.change({});
  }

  redo(): void {
    const later = this.undone.pop();
    if (later) this.replaceWith(later);
    else if (this.game && this.canRedo)
      this.change({ history: travel(this.game.history, this.game.history.done + 1) });
  }

  get results(): readonly Result[] {
    return (this.resultsKey && this.store.read(this.resultsKey, RESULTS)) || [];
  }

  private set results(results: readonly Result[]) {
    if (this.resultsKey) this.store.write(this.resultsKey, RESULTS, results);
  }

  private record(result: Result): void {
    const { results } = this;
    if (!results.some(({ id }) => id === result.id))
      this.results = [...results, { ...result, ...this.stamp?.() }];
  }

  private replaceWith(next: Game): void {
    const { game } = this;
    if (game) {
      if (!game.outcome) this.record({ id: game.id });
      this.replaced.push({ ...game, elapsed: this.elapsed });
      // Only the oldest can have been played, so it is the last to go.
      if (this.replaced.length > MOST_REPLACED) this.replaced.splice(1, 1);
    }
    this.show(next);
    this.change({});
  }

  private show(game: Game | undefined): void {
    this.game = game;
    this.runningSince = this.visible && game?.started && !game.outcome ? this.now() : undefined;
  }

  private change(changes: Partial<Game>): void {
    if (!this.game) return;
    const game = { ...this.game, elapsed: this.elapsed, ...changes };
    this.show(game);
    this.store.write(this.gameKey, gamesCodec(this.genre), [...this.replaced, game]);
  }
}
