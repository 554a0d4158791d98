import { blankBoard, type Board } from '../../core/board.ts';
import type { ThroughlineError } from '../../core/errors.ts';
import type { Marks } from '../../core/marks.ts';
import { edgesIn, readDrawing, writeDrawing } from '../../formats/text/drawing.ts';
import type { Position } from '../../formats/text/json.ts';
import { attempt } from '../../formats/text/reading.ts';
import type { Effect } from '../../game/state/effects.ts';
import type { History } from '../../game/state/history.ts';
import type { Session, SessionPorts } from '../play/session.ts';
import { readAttributes, type PuzzleAttributes, type WantedPuzzle } from './attributes.ts';
import { Card, showFault } from './card.ts';
import { createSession } from './create-session.ts';
import { savesUnder } from './saves.ts';
import type { ChangeDetail, SolvedDetail } from './types.ts';

export type Emit = (...event: ['change', ChangeDetail] | ['solved', SolvedDetail]) => void;

function describeFault({ code, message }: ThroughlineError): string {
  const advice = code === 'genre-needed' ? '; say which with the “genre” attribute' : '';
  return `This puzzle cannot be shown: ${message}${advice}.`;
}

/** The puzzle that one set of attributes asks for. Its game goes on however often it is shown and hidden. */
export class Embed {
  private readonly emit: Emit;
  private play: { readonly session: Session; readonly wanted: WantedPuzzle } | undefined;
  private fault: string | undefined;
  /** Where it is on show, if it is. */
  private root: HTMLElement | undefined;
  private card: Card | undefined;
  private warning: string | undefined;
  /** The reader's saved moves, as they were found. */
  private restored: History | undefined;
  /** What was asked before there was a board. */
  private pendingDrawing: unknown;
  private pendingFocus: FocusOptions | undefined;

  constructor(attributes: PuzzleAttributes, engine: SessionPorts['engine'], emit: Emit) {
    this.emit = emit;
    const { storageKey } = attributes;
    const savesFor = storageKey
      ? (id: string) => savesUnder(storageKey, id, (warning) => this.warn(warning))
      : undefined;
    const begin = (wanted: WantedPuzzle): void => {
      const session = createSession(wanted, engine, savesFor);
      session.subscribe((effects) => this.onEvent(effects));
      this.play = { session, wanted };
      this.restored = savesFor && session.state.game?.history;
      this.onEvent([]);
      this.draw();
    };
    const fail = (error: ThroughlineError): void => {
      this.fault = describeFault(error);
      this.draw();
    };
    const wanted = attempt(() => readAttributes(attributes));
    if (wanted instanceof Error) fail(wanted);
    else if (wanted instanceof Promise) wanted.then(begin, fail);
    else begin(wanted);
  }

  get drawing(): ChangeDetail['drawing'] {
    const board = this.board;
    if (!board)
      return edgesIn(this.fault ? [] : (this.pendingDrawing ?? [])) as ChangeDetail['drawing'];
    const marks = this.play?.session.state.game?.history.marks;
    return writeDrawing<Position>(
      board,
      marks ?? readDrawing(board, this.pendingDrawing ?? []).marks,
    );
  }

  /** Throws a ThroughlineError if the drawing does not fit. With no board yet, only its form can be checked. */
  checkDrawing(drawing: unknown): Marks | undefined {
    const board = this.board;
    if (board) return readDrawing(board, drawing).marks;
    edgesIn(drawing);
    return undefined;
  }

  /** An empty drawing that comes with the attributes is only a page's first value, so it gives way to saved progress. */
  setDrawing(drawing: unknown, isFirst: boolean): void {
    const marks = attempt(() => this.checkDrawing(drawing));
    const game = this.play?.session.state.game;
    this.pendingDrawing = game || marks instanceof Error ? undefined : drawing;
    // Whoever set it is past hearing a throw.
    if (marks instanceof Error) return reportError(marks);
    if (!game || !marks) return;
    if (isFirst && game.history === this.restored && !marks.some(Boolean)) return;
    this.play?.session.dispatch({ type: 'marks-set', marks });
  }

  focus(options: FocusOptions = {}): void {
    this.pendingFocus = this.card || !this.root ? undefined : options;
    this.card?.focus(options);
  }

  show(root: HTMLElement): void {
    if (this.root) return;
    this.root = root;
    this.draw();
  }

  hide(): void {
    const card = this.card;
    const root = this.root;
    this.root = this.card = this.pendingFocus = undefined;
    card?.destroy();
    root?.replaceChildren();
    if (card) this.play?.session.stop();
  }

  private draw(): void {
    const root = this.root;
    if (root && this.fault) showFault(root, this.fault);
    if (!root || !this.play) return;
    const { session, wanted } = this.play;
    session.start();
    this.card = new Card(root, session, wanted);
    this.card.setWarning(this.warning);
    if (this.pendingFocus) this.focus(this.pendingFocus);
  }

  /** A blank one stands in for a puzzle that is still being made. */
  private get board(): Board | undefined {
    const wanted = this.play?.wanted;
    if (!wanted) return undefined;
    return 'reading' in wanted ? wanted.reading.board : blankBoard(wanted.genre, wanted.recipe);
  }

  private warn(warning: string | undefined): void {
    if (warning === this.warning) return;
    this.warning = warning;
    this.card?.setWarning(warning);
  }

  private onEvent(effects: readonly Effect[]): void {
    if (this.pendingDrawing) this.setDrawing(this.pendingDrawing, true);
    if (effects.some(({ type }) => type === 'changed')) {
      const { drawing } = this;
      // Later, so that a listener finds the board drawn, and may even remove it.
      queueMicrotask(() => this.emit('change', { drawing }));
    }
    for (const effect of effects) {
      if (effect.type !== 'record') continue;
      const { time: milliseconds, hinted = false } = effect.result;
      if (milliseconds !== undefined)
        queueMicrotask(() => this.emit('solved', { milliseconds, hinted }));
    }
  }
}
