import { signal } from '@preact/signals';
import { isSolved } from '../../core/genre.ts';
import { NONE } from '../../core/lattice.ts';
import { emptyMarks, mistakes, type Marks } from '../../core/marks.ts';
import { withConclusions, type Hint } from '../../core/step.ts';
import { combine, glow, NO_OVERLAY } from '../../draw/overlays.ts';
import { writePuzzle } from '../../formats/json.ts';
import type { Game } from '../../game/game.ts';
import { latestWhere, markedInOrder } from '../../game/history.ts';
import {
  checkNotice,
  mistakeNotice,
  noSolutionNotice,
  outOfReasonsNotice,
  plain,
  pointing,
  UNCHECKED,
  whereNotice,
  whyNotice,
  type Offer,
} from '../../game/notices.ts';
import { describeMarks } from '../../game/speech.ts';
import { addressOfBoard } from '../routes.ts';
import { engineWorker } from '../workers/engine-worker.ts';
import type { Table } from './table.ts';

/** Apart from the one that makes puzzles, so that a hint never waits behind the next puzzle. */
const worker = engineWorker();

/** A walk through the reasoned solution, apart from the player's own history. */
export interface Tour {
  readonly hints: readonly Hint[];
  readonly index: number;
  readonly marks: Marks;
}

function lastWorkedAt({ board, history }: Game): number {
  const change = history.moves[history.done - 1]?.changes.at(-1);
  return change ? board.lattice.from[change[0]] : NONE;
}

/** Check, Hint and the walk-through. Each press builds on the one before, until the board changes. */
export class Adviser {
  readonly tour = signal<Tour | undefined>(undefined);
  private readonly table: Table;
  private checked = false;
  private presses = 0;
  private found: Promise<Hint | undefined> | undefined;
  private nearest: Promise<Marks | undefined> | undefined;
  /** Counts changes of the board, so that a late answer can tell that it is out of date. */
  private position = 0;

  constructor(table: Table) {
    this.table = table;
  }

  reset(): void {
    this.position++;
    this.checked = false;
    this.presses = 0;
    this.found = this.nearest = undefined;
    this.tour.value = undefined;
    this.table.pen.refusal.value = undefined;
    worker.cancel();
  }

  async check(showWhere: boolean = this.checked): Promise<void> {
    const { table, position } = this;
    const { game } = table.session;
    if (!game) return;
    this.checked = true;
    this.presses = 0;
    table.pen.refusal.value = undefined;
    const solution = await this.solutionFor(game);
    if (position !== this.position || solution === null) return;
    table.notice.value = solution ? checkNotice(game, solution, showWhere) : UNCHECKED;
  }

  async hint(): Promise<void> {
    const { table, position } = this;
    const { game } = table.session;
    if (!game) return;
    const { board, history, verdict } = game;
    const press = ++this.presses;
    table.session.useHint();
    table.pen.refusal.value = undefined;
    const solution = await this.solutionFor(game);
    if (position !== this.position || solution === null) return;
    if (solution && mistakes(history.marks, solution).length > 0)
      return this.hintAtMistake(game, solution, press);

    this.found ??= worker.ask((service) =>
      service.hint(writePuzzle(board), verdict === 'unique', history.marks, lastWorkedAt(game)),
    );
    const hint = await this.answer(this.found, 'No hint could be found.');
    if (position !== this.position || hint === null) return;
    // A stroke that began while the hint was on its way would draw over it.
    if (table.pen.isDown) this.presses = 0;
    else if (!hint) table.notice.value = outOfReasonsNotice(game);
    else if (table.frontend.correctPart) this.take(game, hint, true);
    else if (press === 1) table.notice.value = whereNotice(board, hint);
    else if (press === 2) table.notice.value = whyNotice(board, history.marks, hint);
    else this.take(game, hint, false);
  }

  async accept(offer: Offer): Promise<void> {
    const { game } = this.table.session;
    if (!game) return;
    if (offer === 'show-mistakes') return this.check(true);
    if (offer === 'other-rule')
      return location.assign(addressOfBoard({ ...game.board, cover: false }));
    if (offer === 'next-reason')
      return void (this.table.notice.value = this.table.notice.peek()?.next);
    const { position } = this;
    if (offer === 'rewind') {
      const solution = await this.solutionFor(game);
      if (solution && position === this.position) this.rewind(game, solution);
      return;
    }
    this.table.notice.value = plain('Working through the puzzle…');
    const asked = worker.ask((service) => service.walkThrough(writePuzzle(game.board), true));
    const hints = await this.answer(asked, 'The reasoning could not be found.');
    if (hints && position === this.position) this.showStep(hints, 0);
  }

  /** One past the last hint shows the finished board. */
  showStep(hints: readonly Hint[], index: number): void {
    const { game } = this.table.session;
    if (!game || index < 0 || index > hints.length) return;
    const marks = hints.slice(0, index).reduce(withConclusions, emptyMarks(game.board.lattice));
    this.tour.value = { hints, index, marks };
    const ending = isSolved(game.board, marks)
      ? plain('And that is the whole solution, without a guess.')
      : outOfReasonsNotice(game);
    this.table.notice.value =
      index < hints.length ? whyNotice(game.board, marks, hints[index]) : ending;
  }

  /** The solution to hold the marks against. Undefined if none could be found, and null once the player has been told why not. */
  private async solutionFor({
    board,
    history,
    verdict,
    solution,
  }: Game): Promise<Marks | undefined | null> {
    if (verdict === 'none') {
      this.table.notice.value = noSolutionNotice(board);
      return null;
    }
    if (verdict === 'unique' || !solution) return solution;
    this.nearest ??= worker.ask((service) =>
      service.nearestSolution(writePuzzle(board), history.marks, markedInOrder(history), solution),
    );
    return this.answer(this.nearest, 'The marks could not be checked.');
  }

  private async answer<Answer>(asked: Promise<Answer>, failed: string): Promise<Answer | null> {
    try {
      return await asked;
    } catch (error) {
      if (this.nearest === asked) this.nearest = undefined;
      if (this.found === asked) [this.found, this.presses] = [undefined, 0];
      this.table.report(failed, error);
      return null;
    }
  }

  private hintAtMistake(game: Game, solution: Marks, press: number): void {
    const { table } = this;
    const { board, history } = game;
    const { correctPart, gestures } = table.frontend;
    if (correctPart) {
      const tipBefore = table.scene && gestures.tip?.(table.scene);
      table.play(correctPart(board, history.marks, solution));
      const vertices = table.scene && gestures.tip ? [gestures.tip(table.scene)] : [];
      const text =
        vertices[0] === tipBefore
          ? 'Some of your notes were wrong, so they are rubbed out.'
          : 'The line had strayed, so it is back at its last correct cell.';
      table.notice.value = { text, tone: 'hint', ...pointing(board, [{ vertices }], 'hint') };
    } else if (press < 3) table.notice.value = mistakeNotice(game, solution, press === 2);
    else this.rewind(game, solution);
  }

  /** Rewinding is a move like any other, so that Undo takes it back. */
  private rewind({ history }: Game, solution: Marks): void {
    this.table.play(latestWhere(history, (marks) => mistakes(marks, solution).length === 0));
    this.table.notice.value = plain('Back at your last correct position. Undo takes this back.');
  }

  private take({ board, history }: Game, hint: Hint, withReason: boolean): void {
    const { table } = this;
    const marks = withConclusions(history.marks, hint);
    table.play(marks);
    if (table.won.peek()) return;
    const notice = withReason
      ? whyNotice(board, marks, hint)
      : {
          ...plain('Done. Carry on from here, or ask for another hint.'),
          spoken: `Added ${describeMarks(board, hint)}.`,
        };
    table.notice.value = {
      ...notice,
      overlay: combine(glow(board, hint.lines), notice.overlay ?? NO_OVERLAY),
    };
  }
}
