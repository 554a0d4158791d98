import { signal } from '@preact/signals';
import { plain } from '../../game/notices.ts';
import { addressOf } from '../routes.ts';
import { Cancelled } from '../workers/background.ts';
import { stopMaking } from '../workers/supply.ts';
import type { Table } from './table.ts';

let isLeavingForNew = false;

/** Brings puzzles to a table. The old one stays in play until its successor exists, so that a failure or a cancel loses nothing. */
export class Dealer {
  readonly waiting = signal(false);
  private readonly table: Table;

  constructor(table: Table) {
    this.table = table;
  }

  open(): void {
    const { session, source, notice } = this.table;
    const cameForNew = isLeavingForNew && source.preset;
    isLeavingForNew = false;
    if (!session.game || (cameForNew && session.game.outcome)) return this.deal();
    if (cameForNew && session.game.history.done > 0)
      notice.value = plain('You had this puzzle in progress. New again gives another.');
    this.settleIn();
  }

  /** A daily or an opened puzzle has no successor, so New goes on to the player's preset. */
  next(): void {
    const { source, session, frontend } = this.table;
    if (source.preset || !session.game) return this.deal();
    isLeavingForNew = true;
    location.assign(addressOf(frontend));
  }

  deal(): void {
    const { table } = this;
    const { source, session } = table;
    const deal = source.take();
    this.setWaiting(!deal);
    if (!deal) return this.waitForNext();
    const replaces = session.game && !session.game.outcome;
    session.begin(deal);
    table.refresh();
    if (replaces)
      table.notice.value = plain(
        'Here is a new puzzle. Undo brings back the last one, until you make a mark.',
      );
    this.settleIn();
  }

  cancel(): void {
    const { session, notice } = this.table;
    stopMaking();
    this.setWaiting(false);
    notice.value = plain(
      session.game
        ? 'Cancelled. Your puzzle is as you left it.'
        : 'Cancelled. Press New to try again.',
    );
  }

  private waitForNext(): void {
    const { source } = this.table;
    source.prepare().then(
      () => this.waiting.peek() && this.deal(),
      (error: unknown) => {
        if (error instanceof Cancelled || !this.waiting.peek()) return;
        this.setWaiting(false);
        this.table.report(source.failure, error);
      },
    );
  }

  private settleIn(): void {
    const { source } = this.table;
    // If this fails, New tries again and reports the reason.
    if (source.preset) source.prepare().catch(() => undefined);
    if (!source.marks) return;
    // As a move, so that Undo brings back any progress of the player's own; and only once, whatever is reloaded.
    this.table.play(source.marks);
    history.replaceState(null, '', `#/${source.game}`);
  }

  private setWaiting(waiting: boolean): void {
    if (waiting === this.waiting.peek()) return;
    this.waiting.value = waiting;
    this.table.showClock();
    this.table.cursor.reset();
  }
}
