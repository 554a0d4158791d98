import type { ThroughlineError } from '../core/errors.ts';
import { readDrawing, writeDrawing } from '../formats/drawing.ts';
import { attempt } from '../formats/reading.ts';
import type { Effect } from '../game/effects.ts';
import type { Session, SessionPorts } from '../play/session.ts';
import { readAttributes, type PuzzleAttributes, type WantedPuzzle } from './attributes.ts';
import { Card, showFault } from './card.ts';
import { createSession, type SavesFor } from './create-session.ts';
import type { ChangeDetail, SolvedDetail } from './types.ts';

export type Emit = (...event: ['change', ChangeDetail] | ['solved', SolvedDetail]) => void;

function describeFault({ code, message }: ThroughlineError): string {
  const advice = code === 'genre-needed' ? '; say which with the “genre” attribute' : '';
  return `This puzzle cannot be shown: ${message}${advice}.`;
}

/** The puzzle that one set of attributes asks for. Its game goes on however often it is shown and hidden. */
export class Embed {
  readonly #emit: Emit;
  #play: { readonly session: Session; readonly wanted: WantedPuzzle } | undefined;
  #fault: string | undefined;
  /** Where it is on show, if it is. */
  #root: HTMLElement | undefined;
  #card: Card | undefined;
  #warning: string | undefined;
  /** What was asked before there was a board. */
  #pendingDrawing: unknown;
  #pendingFocus: FocusOptions | undefined;

  constructor(
    attributes: PuzzleAttributes,
    drawing: unknown,
    engine: SessionPorts['engine'],
    emit: Emit,
  ) {
    this.#pendingDrawing = drawing;
    this.#emit = emit;
    const begin = (wanted: WantedPuzzle, savesFor?: SavesFor): void => {
      const session = createSession(wanted, engine, savesFor);
      session.subscribe((effects) => this.#onEvent(effects));
      this.#play = { session, wanted };
      this.#onEvent([]);
      this.#draw();
    };
    const fail = (error: ThroughlineError): void => {
      this.#fault = describeFault(error);
      this.#draw();
    };
    const wanted = attempt(() => readAttributes(attributes));
    const { storageKey } = attributes;
    if (wanted instanceof Error) fail(wanted);
    else if (storageKey || wanted instanceof Promise)
      Promise.all([wanted, this.#loadSaves(storageKey)]).then((parts) => begin(...parts), fail);
    else begin(wanted);
  }

  get drawing(): ChangeDetail['drawing'] {
    const game = this.#play?.session.state.game;
    return game ? writeDrawing(game.board, game.history.marks) : { lines: [], crosses: [] };
  }

  /** Throws a ThroughlineError if the drawing does not fit the board. */
  setDrawing(drawing: unknown): void {
    const board = this.#play?.session.state.game?.board;
    this.#pendingDrawing = board ? undefined : drawing;
    if (board)
      this.#play?.session.dispatch({
        type: 'marks-set',
        marks: readDrawing(board, drawing ?? []).marks,
      });
  }

  focus(options: FocusOptions = {}): void {
    this.#pendingFocus = this.#card || !this.#root ? undefined : options;
    this.#card?.focus(options);
  }

  show(root: HTMLElement): void {
    if (this.#root) return;
    this.#root = root;
    this.#draw();
  }

  hide(): void {
    const card = this.#card;
    const root = this.#root;
    this.#root = this.#card = this.#pendingFocus = undefined;
    card?.destroy();
    root?.replaceChildren();
    if (card) this.#play?.session.stop();
  }

  #draw(): void {
    const root = this.#root;
    if (root && this.#fault) showFault(root, this.#fault);
    if (!root || !this.#play) return;
    const { session, wanted } = this.#play;
    session.start();
    this.#card = new Card(root, session, wanted);
    this.#card.setWarning(this.#warning);
    if (this.#pendingFocus) this.focus(this.#pendingFocus);
  }

  /** Most pages store nothing, so that code is fetched only for those that do. */
  async #loadSaves(key: string | null): Promise<SavesFor | undefined> {
    if (!key) return undefined;
    return import('./saves.ts').then(
      ({ savesUnder }) =>
        (id) =>
          savesUnder(key, id, (warning) => this.#warn(warning)),
      () => {
        this.#warn('Progress is not saved, because the code for that could not be loaded.');
        return undefined;
      },
    );
  }

  #warn(warning: string | undefined): void {
    this.#warning = warning;
    this.#card?.setWarning(warning);
  }

  #onEvent(effects: readonly Effect[]): void {
    if (this.#pendingDrawing && this.#play?.session.state.game) {
      const refusal = attempt(() => this.setDrawing(this.#pendingDrawing));
      if (refusal) reportError(refusal);
    }
    if (effects.some(({ type }) => type === 'changed')) {
      const { drawing } = this;
      // Later, so that a listener finds the board drawn, and may even remove it.
      queueMicrotask(() => this.#emit('change', { drawing }));
    }
    for (const effect of effects) {
      if (effect.type !== 'record') continue;
      const { time: milliseconds, hinted = false } = effect.result;
      if (milliseconds !== undefined)
        queueMicrotask(() => this.#emit('solved', { milliseconds, hinted }));
    }
  }
}
