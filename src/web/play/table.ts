import { batch, signal } from '@preact/signals';
import { isSolved } from '../../core/genre.ts';
import { NONE } from '../../core/lattice.ts';
import type { Marks } from '../../core/marks.ts';
import type { Action, Gestures, Frontend, Scene } from '../../core/frontend.ts';
import { capitalised } from '../../core/words.ts';
import { dailyStreaks } from '../../game/daily.ts';
import type { Game } from '../../game/game.ts';
import { nearWinNotice, noSolutionNotice, winNotice, type Notice } from '../../game/notices.ts';
import { Session } from '../../game/session.ts';
import type { Statistics } from '../../game/statistics.ts';
import { announce } from '../announcer.tsx';
import { playSound } from '../sound.ts';
import { settings, storageWarning, store } from '../storage.ts';
import { today } from '../today.ts';
import { Cancelled } from '../workers/background.ts';
import { ACTIONS } from './actions.ts';
import { Adviser } from './adviser.ts';
import { Cursor } from './cursor.ts';
import { Dealer } from './dealer.ts';
import { Pen } from './pen.ts';
import type { Source } from './source.ts';
import { markOf, type Tool } from './tools.ts';
import type { Viewport } from '../board/viewport.ts';

/** Which way a path was drawn is worth remembering only for so many strokes. */
const MOST_ANCHORS = 500;

export type DialogName = 'custom' | 'sheet' | 'share' | 'keys' | 'lesson';

/** All that is going on at one board. It turns the player's actions into changes of the session. */
export class Table {
  readonly frontend: Frontend;
  readonly source: Source;
  readonly session: Session;
  readonly pen = new Pen(this);
  readonly cursor = new Cursor(this);
  readonly adviser = new Adviser(this);
  readonly dealer = new Dealer(this);
  readonly game = signal<Game | undefined>(undefined);
  readonly won = signal(false);
  /** What is being said, until the board next changes. */
  readonly notice = signal<Notice | undefined>(undefined);
  readonly tool = signal<Tool>('line');
  /** That of the board on show. */
  viewport: Viewport | undefined;
  /** The dialog that hides the board, if one does. */
  readonly dialog = signal<DialogName | undefined>(undefined);
  /** The technique that the dialog `lesson` shows. It is kept apart, as the notice may change meanwhile. */
  lesson = '';
  /** The anchor of a stroke that changed nothing, and so is in no move. */
  private touched = NONE;

  constructor(frontend: Frontend, source: Source) {
    this.frontend = frontend;
    this.source = source;
    this.session = new Session(frontend.genre, source, store, () => performance.now());
    this.refresh();
  }

  close(): void {
    this.pen.finish();
    this.dealer.waiting.value = false;
    this.adviser.reset();
    this.session.setVisible(false);
    if (!this.source.results) this.session.forgetIfUntouched();
    if (this.source.day) this.session.condense();
  }

  /** Undefined while the board takes no input. */
  get scene(): Scene | undefined {
    const { game } = this.session;
    if (!game || this.won.peek() || this.dealer.waiting.peek() || this.adviser.tour.peek())
      return undefined;
    const { moves, done, marks } = game.history;
    const anchors = [
      ...moves.slice(Math.max(0, done - MOST_ANCHORS), done).map(({ anchor }) => anchor),
      this.touched,
    ];
    return {
      board: game.board,
      marks,
      tool: markOf(this.tool.peek()),
      tapCycles: settings.peek().tapCycles,
      anchors: anchors.filter((anchor) => anchor !== NONE),
    };
  }

  /** Brings the screen into line with the session, and says whatever the new position calls for. */
  refresh(): void {
    const { game } = this.session;
    const won = game !== undefined && isSolved(game.board, game.history.marks);
    batch(() => {
      this.touched = NONE;
      this.adviser.reset();
      this.game.value = game;
      this.won.value = won;
      this.notice.value =
        game &&
        (won
          ? winNotice(game, this.figures, this.source.results !== undefined)
          : this.remarkOn(game));
      this.cursor.reset();
    });
  }

  play(marks: Marks, anchor: number = NONE): void {
    const warning = storageWarning.peek();
    this.touched = anchor;
    if (!this.session.play(marks, anchor)) return;
    if (storageWarning.peek() === warning) storageWarning.value = undefined;
    this.refresh();
    if (this.won.peek()) playSound('win');
  }

  can(action: Action): boolean {
    return !this.dealer.waiting.value && !this.adviser.tour.value && ACTIONS[action].can(this);
  }

  act(action: Action): void {
    this.pen.finish();
    if (!this.can(action)) return;
    const said = ACTIONS[action].run(this);
    const { game } = this.session;
    if (said && game)
      announce(`${said} ${this.frontend.progress(game.board, game.history.marks)}.`);
  }

  chooseTool(tool: Tool): void {
    this.tool.value = tool;
    this.cursor.reset();
  }

  gesturesFor(tool: Tool = this.tool.peek()): Gestures {
    const { gestures, notes = gestures } = this.frontend;
    return tool === 'line' ? gestures : notes;
  }

  /** Takes up what another tab, or an import, has saved. Another tab's clock alone disturbs nothing here. */
  reload(): void {
    const { session } = this;
    const position = (): string => {
      const { id, history, trial } = session.game ?? {};
      return String([id, trial, history?.done, history?.moves.length, history?.marks]);
    };
    const before = position();
    session.load();
    if (position() === before) return;
    this.pen.cancel();
    this.refresh();
  }

  /** Reports a failure in the engine's worker. Work that was cancelled is no failure. */
  report(failed: string, error: unknown): void {
    if (error instanceof Cancelled) return;
    const reason = error instanceof Error ? error.message : String(error);
    this.notice.value = { text: `${failed} ${capitalised(reason)}.`, tone: 'warning' };
  }

  showDialog(dialog: DialogName | undefined): void {
    this.pen.finish();
    this.dialog.value = dialog;
    this.showClock();
  }

  showLesson(technique: string): void {
    this.lesson = technique;
    this.showDialog('lesson');
  }

  /** The clock runs while the puzzle is on show. */
  showClock(): void {
    this.session.setVisible(!document.hidden && !this.dealer.waiting.peek() && !this.dialog.peek());
  }

  private remarkOn({ board, history, verdict }: Game): Notice | undefined {
    return verdict === 'none'
      ? noSolutionNotice(board)
      : nearWinNotice(this.frontend, board, history.marks);
  }

  private get figures(): Pick<Statistics, 'bestTime' | 'streak'> {
    const { session, source } = this;
    if (!source.day) return session.statistics;
    // Dailies differ in size, so their times do not compare.
    return {
      bestTime: undefined,
      streak: source.day === today.peek() ? dailyStreaks(session.results, source.day).streak : 0,
    };
  }
}
