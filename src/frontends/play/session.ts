import type { PlayTasks } from '../background/play-tasks.ts';
import type { WorkerPool } from '../background/pool.ts';
import { toBoardData } from '../../core/board.ts';
import { capitalised } from '../../core/words.ts';
import type { Day } from '../../game/state/daily.ts';
import type { Effect } from '../../game/state/effects.ts';
import type { PlayEvent } from '../../game/state/events.ts';
import type { ExaminedPuzzle, Game } from '../../game/state/game.ts';
import type { SavedGames } from '../../game/state/saved-games.ts';
import {
  elapsedAt,
  initialState,
  takesOnePress,
  type PlayOptions,
  type PlayState,
  type Request,
} from '../../game/state/state.ts';
import type { Result } from '../../game/state/statistics.ts';
import { update } from '../../game/state/update.ts';

/** Where a game is kept. */
export interface Saves {
  read(): SavedGames | undefined;
  write(saved: SavedGames): void;
  subscribe(listener: () => void): () => void;
  record?(result: Result, game: Game | undefined): void;
  withdraw?(id: string): void;
}

/** All that play needs of the world. */
export interface SessionPorts {
  /** Milliseconds, which must never run backwards. */
  readonly now: () => number;
  /** For a daily. */
  readonly today?: (() => Day) | undefined;
  readonly engine: Pick<WorkerPool<PlayTasks>, 'run'>;
  /** A puzzle that is ready is given at once, so that the board need not make way while it waits. */
  readonly nextPuzzle: (signal: AbortSignal) => ExaminedPuzzle | Promise<ExaminedPuzzle>;
  /** What to say if that fails, before the reason. */
  readonly noPuzzle: string;
  readonly saves?: Saves | undefined;
}

const FAILURES = {
  check: 'The marks could not be checked.',
  advise: 'No hint could be found.',
  walkThrough: 'The reasoning could not be found.',
};

export type Listener = (effects: readonly Effect[]) => void;

/** Holds the state of one board in play. It passes each event to `update`, and carries out what that asks for. */
export class Session {
  state: PlayState;
  private readonly ports: SessionPorts;
  private readonly listeners = new Set<Listener>();
  private running: { readonly request: Request; readonly stop: AbortController } | undefined;
  private lastSeen: SavedGames | undefined;
  private unsubscribe: (() => void) | undefined;
  private isStarted = false;
  private day: Day | undefined;

  constructor(options: PlayOptions, ports: SessionPorts) {
    this.ports = ports;
    this.lastSeen = ports.saves?.read();
    this.state = initialState(options, this.lastSeen);
  }

  get elapsed(): number {
    return elapsedAt(this.state, this.ports.now());
  }

  /** Begins to follow the saves and to do the engine's work. It may be called again after `stop`. */
  start(): void {
    this.isStarted = true;
    this.unsubscribe = this.ports.saves?.subscribe(() => this.reload());
    this.reload();
    this.followRequest();
  }

  stop(): void {
    this.isStarted = false;
    this.dispatch({ type: 'visibility', isVisible: false });
    this.unsubscribe?.();
  }

  /** Listeners hear of every event, with the effects that are theirs to show. */
  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  dispatch(event: PlayEvent): void {
    const { now, today } = this.ports;
    // A stroke belongs to the day on which it began.
    if (!this.state.preview) this.day = today?.();
    const { state, effects } = update(this.state, event, now(), this.day);
    this.state = state;
    for (const effect of effects) this.store(effect);
    this.followRequest();
    for (const listener of this.listeners) listener(effects);
  }

  /** Takes up what has been saved, unless that is this session's own work. */
  reload(): void {
    const saved = this.ports.saves?.read();
    if (!saved || saved === this.lastSeen) return;
    this.lastSeen = saved;
    this.dispatch({ type: 'saved-elsewhere', saved });
  }

  /** Drops the games, without counting them, and asks for a puzzle. */
  restart(): void {
    const { options, isVisible, tool, isNotationOn = false } = this.state;
    this.state = { ...initialState(options), isVisible, tool, isNotationOn };
    this.dispatch({ type: 'opened' });
  }

  private store(effect: Effect): void {
    const { saves } = this.ports;
    if (effect.type === 'record') saves?.record?.(effect.result, this.state.game);
    if (effect.type === 'withdraw') saves?.withdraw?.(effect.id);
    if (effect.type !== 'save') return;
    this.lastSeen = effect.saved;
    saves?.write(effect.saved);
  }

  /** Work runs for just as long as the state asks for it, so an answer about an earlier position never arrives. */
  private followRequest(): void {
    const request = this.isStarted ? this.state.request : undefined;
    if (request === this.running?.request) return;
    this.running?.stop.abort();
    const stop = new AbortController();
    this.running = request && { request, stop };
    if (request) void this.perform(request, stop.signal);
  }

  private async perform(request: Request, signal: AbortSignal): Promise<void> {
    let event: PlayEvent;
    try {
      const answer = this.ask(request, signal);
      event = answer instanceof Promise ? await answer : answer;
    } catch (error) {
      const failure = request.task === 'puzzle' ? this.ports.noPuzzle : FAILURES[request.task];
      const reason = error instanceof Error ? error.message : String(error);
      event = { type: 'failed', message: `${failure} ${capitalised(reason)}.` };
    }
    if (!signal.aborted) this.dispatch(event);
  }

  private ask(request: Request, signal: AbortSignal): PlayEvent | Promise<PlayEvent> {
    const { engine, nextPuzzle } = this.ports;
    if (request.task === 'puzzle') {
      const eventOf = (puzzle: ExaminedPuzzle): PlayEvent => ({ type: 'puzzle', puzzle });
      const next = nextPuzzle(signal);
      return next instanceof Promise ? next.then(eventOf) : eventOf(next);
    }
    const { board, ...rest } = request.attempt;
    const input = { ...rest, puzzle: toBoardData(board) };
    switch (request.task) {
      case 'check':
        return engine
          .run('check', input, { signal })
          .then((answer) => ({ type: 'checked', ...answer }));
      case 'advise':
        return engine
          .run('advise', { ...input, isTakenAtOnce: takesOnePress(this.state) }, { signal })
          .then((answer) => ({ type: 'advised', ...answer }));
      case 'walkThrough':
        return engine
          .run('walkThrough', input, { signal })
          .then((hints) => ({ type: 'walked-through', hints }));
    }
  }
}
