import { isSolved, type Genre } from '../core/genre.ts';
import { NONE } from '../core/lattice.ts';
import { LINE, UNKNOWN } from '../core/marks.ts';
import { DAILY, dailySlot, dayOfSlot, isLate, localDay, type Day } from '../game/daily.ts';
import type { Game } from '../game/game.ts';
import { newHistory, withMove } from '../game/history.ts';
import { mergeGames, mergeResults } from '../game/merge.ts';
import { presetById } from '../game/presets.ts';
import {
  gamesIn,
  isBegun,
  isInProgress,
  onlyGame,
  withoutGame,
  withResumed,
  type SavedGames,
} from '../game/saved-games.ts';
import type { Result } from '../game/statistics.ts';
import { gamesEntry } from './games.ts';
import type { Entry, Repository } from './repository.ts';
import { resultsEntry } from './results.ts';

const DAILIES_KEPT_WHOLE = 3;
/** A daily is missed in its turn if the tab is closed on its successor, or if an import brings later ones. */
const DAILIES_LOOKED_BACK = 14;

/** Where one preset, daily or opened puzzle keeps its games and its results. */
export class GameSlot {
  private readonly repository: Repository;
  private readonly genre: Genre;
  private readonly games: Entry<SavedGames>;
  /** Only presets and dailies are counted. */
  private readonly resultList: Entry<readonly Result[]> | undefined;
  private readonly day: Day | undefined;
  private readonly date: () => Date;
  private lastSeen: SavedGames | undefined;

  constructor(
    repository: Repository,
    genre: Genre,
    name: string,
    date: () => Date = () => new Date(),
  ) {
    this.repository = repository;
    this.genre = genre;
    this.games = gamesEntry(genre, name);
    this.day = dayOfSlot(name);
    const results = this.day ? DAILY : presetById(genre, name) && name;
    this.resultList = results ? resultsEntry(genre, results) : undefined;
    this.date = date;
  }

  get isCounted(): boolean {
    return this.resultList !== undefined;
  }

  get results(): readonly Result[] {
    return (this.resultList && this.repository.read(this.resultList)) ?? [];
  }

  read(): SavedGames | undefined {
    return (this.lastSeen = this.repository.read(this.games));
  }

  /** News of another tab's save takes a moment to come, and that save must not be written over meanwhile. */
  write(saved: SavedGames): void {
    const stored = this.repository.read(this.games);
    this.lastSeen = stored && stored !== this.lastSeen ? mergeGames(saved, gamesIn(stored)) : saved;
    this.repository.write(this.games, this.lastSeen);
  }

  subscribe(listener: () => void): () => void {
    return this.repository.subscribe(this.games, listener);
  }

  /** A puzzle counts once, however often it ends. A solve takes the place of having abandoned it. */
  record(result: Result, game: Game | undefined): void {
    const { results, resultList, day } = this;
    if (!resultList || results.some(({ id, time }) => id === result.id && time !== undefined))
      return;
    const now = this.date();
    // Results are merged in order of time, so each must be later than the last, whatever the clock says.
    const at = Math.max(Math.floor(now.getTime() / 1000), (results.at(-1)?.at ?? 0) + 1);
    const late = day !== undefined && isLate(day, game?.begunOn, localDay(now));
    this.repository.write(
      resultList,
      mergeResults(results, [{ ...result, at, ...(late && { late }) }]),
    );
  }

  /** Takes back having abandoned a puzzle. A solve is never taken back. */
  withdraw(id: string): void {
    const others = this.results.filter((result) => result.id !== id || result.time !== undefined);
    if (this.resultList && others.length < this.results.length)
      this.repository.write(this.resultList, others);
  }

  /** Puts a game that was left back in play. It then no longer counts as abandoned. */
  resume(game: Game): void {
    const saved = this.read();
    if (!saved || game === saved.game) return;
    this.write(withResumed(saved, game));
    if (!this.day) this.withdraw(game.id);
  }

  /** Erases one game. If that was in play, the latest that is unfinished takes its place. */
  remove(game: Game): void {
    const saved = this.read();
    if (!saved) return;
    if (game !== saved.game) return this.write(withoutGame(saved, game));
    if (!this.day && !game.outcome) this.record({ id: game.id }, game);
    const others = gamesIn(saved).filter((each) => each !== game && isInProgress(each));
    const next = others.pop();
    if (next) this.write({ ...onlyGame(next), left: others });
    else this.repository.remove(this.games);
  }

  /** Leaves no trace of a puzzle that was only looked at. */
  forgetIfUntouched(): void {
    const saved = this.read();
    if (saved && !gamesIn(saved).some(isBegun)) this.repository.remove(this.games);
  }

  /** The dailies that were finished last stay whole, to be reviewed. Most of the older ones were condensed in their turn. */
  condenseOlderDailies(): void {
    const days = this.results.map(({ id }) => id);
    const kept = days.splice(-DAILIES_KEPT_WHOLE);
    for (const day of new Set([...days.slice(-DAILIES_LOOKED_BACK), this.day]))
      if (day && !kept.includes(day))
        new GameSlot(this.repository, this.genre, dailySlot(day)).condenseIfFinished();
  }

  /** Makes a finished game's moves into one, so that years of dailies fit in the browser's storage. */
  private condenseIfFinished(): void {
    const saved = this.read();
    if (!saved?.game.outcome) return;
    const { game } = saved;
    if (game.history.moves.length < 2 || !isSolved(game.board, game.history.marks)) return;
    const lines = game.history.marks.map((mark) => (mark === LINE ? LINE : UNKNOWN));
    const history = withMove(newHistory(game.board.lattice), lines, NONE, { by: 'command' });
    this.write({ ...saved, game: { ...game, history, trial: undefined, undoneTrial: undefined } });
  }
}
