import type { Genre } from '../../src/core/genre.ts';
import type { Marks } from '../../src/core/marks.ts';
import type { Action } from '../../src/core/presentation.ts';
import { PLAY_TASKS } from '../../src/frontends/background/play-tasks.ts';
import { WorkerPool } from '../../src/frontends/background/pool.ts';
import { answer } from '../../src/frontends/background/tasks.ts';
import { presentationFor } from '../../src/frontends/library/presentations.ts';
import { Session } from '../../src/frontends/play/session.ts';
import { actionsOf, can } from '../../src/game/state/actions.ts';
import { dayOfSlot, localDay } from '../../src/game/state/daily.ts';
import type { ExaminedPuzzle } from '../../src/game/state/game.ts';
import { notationFor } from '../../src/game/state/notation.ts';
import { recordMove } from '../../src/game/state/record.ts';
import { statisticsOf } from '../../src/game/state/statistics.ts';
import { GameSlot } from '../../src/game/storage/game-slot.ts';
import type { Repository } from '../../src/game/storage/repository.ts';

/** The real tasks behind the real pool, on this thread. */
const engine = new WorkerPool<typeof PLAY_TASKS>(
  (onReply) => ({
    send: (call) => queueMicrotask(() => void answer(PLAY_TASKS, structuredClone(call), onReply)),
    stop: () => undefined,
  }),
  1,
);

/** Someone at a board, with no browser. The session is open and on show. */
export class Player {
  readonly session: Session;
  readonly slot: GameSlot;
  private pauses = 0;
  private next: ExaminedPuzzle | undefined;

  constructor(
    genre: Genre,
    slot: string,
    repository: Repository,
    now: () => number,
    date = () => new Date(),
  ) {
    const presentation = presentationFor(genre);
    this.slot = new GameSlot(repository, genre, slot, date);
    this.session = new Session(
      {
        presentation,
        actions: [...actionsOf(presentation), 'reveal'],
        hasSuccessor: true,
        recordMove,
        notation: notationFor(presentation),
      },
      {
        now: () => now() + this.pauses,
        today: dayOfSlot(slot) ? () => localDay(date()) : undefined,
        engine,
        nextPuzzle: () => this.next as ExaminedPuzzle,
        noPuzzle: '',
        saves: this.slot,
      },
    );
    this.session.start();
    this.setVisible(true);
  }

  get game() {
    return this.session.state.game;
  }

  get elapsed() {
    return this.session.elapsed;
  }

  get statistics() {
    return statisticsOf(this.slot.results);
  }

  can(action: Action) {
    return can(this.session.state, action);
  }

  press(action: Action) {
    this.session.dispatch({ type: 'action', action });
  }

  /** Presses New, and gets this puzzle. A pause off the clock keeps that from being a double tap. */
  begin(puzzle: ExaminedPuzzle, pause = 1000) {
    this.setVisible(false);
    this.pauses += pause;
    this.setVisible(true);
    this.next = puzzle;
    this.press('new');
  }

  play(marks: Marks) {
    this.session.dispatch({ type: 'move', marks });
  }

  annotate(...edits: [place: number, value: number][]) {
    this.session.dispatch({ type: 'annotated', edits: new Map(edits) });
  }

  setVisible(isVisible: boolean) {
    this.session.dispatch({ type: 'visibility', isVisible });
  }
}
