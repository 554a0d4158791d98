import { htmlIn, setAttributes, setPresent, setText } from '../board/dom.ts';
import type { Notice, Offer } from '../game/notices.ts';

const OFFERS: Readonly<Record<Offer, string>> = {
  'show-mistakes': 'Show where',
  rewind: 'Rewind',
  'next-reason': 'Next reason',
  'other-rule': 'Try that rule',
  'walk-through': 'See the reasoning',
};

/** Past this many characters, the words are set smaller. */
const LONG = 150;

/** The message area. It keeps its height whatever it says, so that the board never moves. */
export class MessageView {
  readonly #host: HTMLElement;
  readonly #parts: Readonly<Record<'paragraph' | 'status' | 'lesson' | 'offer', HTMLElement>>;
  #shown: Notice | undefined;
  #said = '';

  /** `onLesson` is present where a technique's lesson can be shown. */
  constructor(
    host: HTMLElement,
    onOffer: (offer: Offer) => void,
    onLesson: ((technique: string) => void) | undefined,
  ) {
    const html = htmlIn(host);
    const status = html('span', { role: 'status' });
    const lesson = html(
      'button',
      { type: 'button', class: 'link', 'aria-haspopup': 'dialog' },
      'Learn this',
    );
    const offer = html('button', { type: 'button', class: 'pill' });
    lesson.hidden = !onLesson;
    lesson.addEventListener(
      'click',
      () => this.#shown?.technique && onLesson?.(this.#shown.technique),
    );
    offer.addEventListener('click', () => this.#shown?.offer && onOffer(this.#shown.offer));
    this.#host = host;
    this.#parts = { paragraph: html('p', {}, status, ' '), status, lesson, offer };
    host.replaceChildren(this.#parts.paragraph);
  }

  show(notice: Notice): void {
    const { text, spoken, tone, technique } = (this.#shown = notice);
    const { paragraph, status, lesson, offer } = this.#parts;
    setAttributes(this.#host, { class: `message ${tone}` });
    setAttributes(paragraph, { class: text.length > LONG ? 'long' : undefined });
    // A screen reader repeats whatever is written again.
    if (this.#said !== text + spoken)
      status.replaceChildren(
        text,
        ...(spoken ? [htmlIn(status)('span', { class: 'unseen' }, ` ${spoken}`)] : []),
      );
    this.#said = text + spoken;
    setPresent(lesson, paragraph, technique !== undefined && !lesson.hidden);
    setPresent(offer, this.#host, notice.offer !== undefined);
    if (notice.offer) setText(offer, OFFERS[notice.offer]);
  }
}
