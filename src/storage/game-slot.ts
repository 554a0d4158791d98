import { isSolved, type Genre } from '../core/genre.ts';
import { NONE } from '../core/lattice.ts';
import { LINE, UNKNOWN } from '../core/marks.ts';
import type { Game } from '../game/game.ts';
import { newHistory, withMove } from '../game/history.ts';
import type { Result } from '../game/statistics.ts';
import { gamesEntry } from './games.ts';
import type { Entry, Repository } from './repository.ts';
import { resultsEntry } from './results.ts';

/** The names under which a game and its results are saved. Without the second, nothing is counted. */
export interface SlotNames {
  readonly game: string;
  readonly results?: string;
  /** What to add to each result as it is recorded. */
  readonly stamp?: () => Pick<Result, 'at' | 'late'>;
}

/** Where one preset, daily or opened puzzle keeps its game and its results. */
export class GameSlot {
  private readonly repository: Repository;
  private readonly games: Entry<readonly Game[]>;
  private readonly resultList: Entry<readonly Result[]> | undefined;
  private readonly stamp: SlotNames['stamp'];

  constructor(repository: Repository, genre: Genre, { game, results, stamp }: SlotNames) {
    this.repository = repository;
    this.games = gamesEntry(genre, game);
    this.resultList = results === undefined ? undefined : resultsEntry(genre, results);
    this.stamp = stamp;
  }

  get results(): readonly Result[] {
    return (this.resultList && this.repository.read(this.resultList)) ?? [];
  }

  read(): readonly Game[] {
    return this.repository.read(this.games) ?? [];
  }

  write(games: readonly Game[]): void {
    this.repository.write(this.games, games);
  }

  subscribe(listener: () => void): () => void {
    return this.repository.subscribe(this.games, listener);
  }

  /** A puzzle counts once, however often it ends. */
  record(result: Result): void {
    const { results, resultList } = this;
    if (resultList && !results.some(({ id }) => id === result.id))
      this.repository.write(resultList, [...results, { ...result, ...this.stamp?.() }]);
  }

  withdraw(id: string): void {
    const others = this.results.filter((result) => result.id !== id);
    if (this.resultList) this.repository.write(this.resultList, others);
  }

  /** Leaves no trace of a puzzle that was only looked at. */
  forgetIfUntouched(): void {
    if (this.read().at(-1)?.history.moves.length === 0) this.repository.remove(this.games);
  }

  /** Makes a finished game's moves into one, so that years of dailies fit in the browser's storage. */
  condenseIfFinished(): void {
    const games = this.read();
    const game = games.at(-1);
    if (
      !game?.outcome ||
      game.history.moves.length < 2 ||
      !isSolved(game.board, game.history.marks)
    )
      return;
    const lines = game.history.marks.map((mark) => (mark === LINE ? LINE : UNKNOWN));
    const history = withMove(newHistory(game.board.lattice), lines, NONE);
    this.write(games.with(-1, { ...game, history, trial: undefined }));
  }
}
