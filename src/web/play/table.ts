import { batch, signal } from '@preact/signals';
import { isSolved } from '../../core/genre.ts';
import { NONE } from '../../core/lattice.ts';
import { emptyMarks, LINE, opposite, type Marks } from '../../core/marks.ts';
import type { Action, Player, Scene } from '../../core/player.ts';
import { capitalised } from '../../core/words.ts';
import type { Game } from '../../game/game.ts';
import { nearWinNotice, noSolutionNotice, winNotice, type Notice } from '../../game/notices.ts';
import { Session } from '../../game/session.ts';
import { addressOf } from '../routes.ts';
import { playSound } from '../sound.ts';
import { storageWarning, store } from '../storage.ts';
import { Cancelled } from '../workers/background.ts';
import { Adviser } from './adviser.ts';
import { Dealer } from './dealer.ts';
import { Pen } from './pen.ts';
import type { Source } from './source.ts';

export type DialogName = 'custom' | 'sheet' | 'share';

/** All that is going on at one board. It turns the player's actions into changes of the session. */
export class Table {
  readonly player: Player;
  readonly source: Source;
  readonly session: Session;
  readonly pen = new Pen(this);
  readonly adviser = new Adviser(this);
  readonly dealer = new Dealer(this);
  readonly game = signal<Game | undefined>(undefined);
  readonly won = signal(false);
  /** What is being said, until the board next changes. */
  readonly notice = signal<Notice | undefined>(undefined);
  readonly tool = signal(LINE);
  /** The dialog that hides the board, if one does. */
  readonly dialog = signal<DialogName | undefined>(undefined);
  /** The anchor of a stroke that changed nothing, and so is in no move. */
  private touched = NONE;

  constructor(player: Player, source: Source) {
    this.player = player;
    this.source = source;
    this.session = new Session(player.genre, source, store, () => performance.now());
    this.refresh();
  }

  close(): void {
    this.pen.finish();
    this.dealer.waiting.value = false;
    this.adviser.reset();
    this.session.setVisible(false);
    if (!this.source.results) this.session.forgetIfUntouched();
  }

  /** Undefined while the board takes no input. */
  get scene(): Scene | undefined {
    const { game } = this.session;
    if (!game || this.won.peek() || this.dealer.waiting.peek() || this.adviser.tour.peek())
      return undefined;
    const { moves, done, marks } = game.history;
    const anchors = [...moves.slice(0, done).map(({ anchor }) => anchor), this.touched];
    return {
      board: game.board,
      marks,
      tool: this.tool.peek(),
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
        game && (won ? winNotice(game, this.session.statistics) : this.remarkOn(game));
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
    const game = this.game.value;
    if (this.dealer.waiting.value || this.adviser.tour.value) return false;
    if (action === 'new' || action === 'tool') return true;
    if (action === 'undo') return this.session.canUndo;
    if (action === 'redo') return this.session.canRedo;
    if (action === 'clear') return game?.history.marks.some(Boolean) ?? false;
    if (action === 'reveal' && !game?.solution) return false;
    if (action === 'clear-path') return !this.won.value && this.withoutLastPath() !== undefined;
    return game !== undefined && !this.won.value;
  }

  act(action: Action): void {
    if (!this.player.buttons.flat().includes(action)) return;
    this.pen.finish();
    if (!this.can(action)) return;
    const { session, scene } = this;
    const actions: Record<Action, () => void> = {
      undo: () => this.apply(() => session.undo()),
      redo: () => this.apply(() => session.redo()),
      tool: () => (this.tool.value = opposite(this.tool.peek())),
      hint: () => void this.adviser.hint(),
      check: () => void this.adviser.check(),
      'clear-path': () => scene && this.play(this.withoutLastPath() ?? scene.marks),
      clear: () => session.game && this.play(emptyMarks(session.game.board.lattice)),
      reveal: () => this.apply(() => session.reveal()),
      new: () =>
        this.source.preset || !session.game
          ? this.dealer.deal()
          : location.assign(addressOf(this.player)),
    };
    actions[action]();
  }

  /** Reports a failure in the engine's worker. Work that was cancelled is no failure. */
  report(failed: string, error: unknown): void {
    if (error instanceof Cancelled) return;
    const reason = error instanceof Error ? error.message : String(error);
    this.notice.value = { text: `${failed} ${capitalised(reason)}.`, tone: 'warning' };
  }

  cover(dialog: DialogName | undefined): void {
    this.pen.finish();
    this.dialog.value = dialog;
    this.showClock();
  }

  /** The clock runs while the puzzle is on show. */
  showClock(): void {
    this.session.setVisible(!document.hidden && !this.dealer.waiting.peek() && !this.dialog.peek());
  }

  private remarkOn({ board, history, verdict }: Game): Notice | undefined {
    return verdict === 'none'
      ? noSolutionNotice(board)
      : nearWinNotice(this.player, board, history.marks);
  }

  private withoutLastPath(): Marks | undefined {
    const { scene } = this;
    const marks = scene && this.player.gestures.clearPath?.(scene);
    return marks === scene?.marks ? undefined : marks;
  }

  private apply(change: () => void): void {
    change();
    this.refresh();
  }
}
