import type { Drawing } from '../../formats/text/drawing.ts';
import { Embed } from './embed.ts';
import { createEngine } from './engine.ts';
import { adoptStyles } from './styles.ts';
import type { ChangeDetail, PuzzleProperties } from './types.ts';

/** The properties that mirror an attribute, with that attribute's name. */
const MIRRORED = {
  genre: 'genre',
  size: 'size',
  level: 'level',
  seed: 'seed',
  storageKey: 'storage-key',
};

/** Until this script has loaded, React and Preact write `storageKey` as an attribute, whose name loses its capital. */
const KEY_FROM_FRAMEWORK = 'storagekey';

function attributeOf(element: Element, name: string): string | null {
  const value = element.getAttribute(name);
  return name === MIRRORED.storageKey ? (value ?? element.getAttribute(KEY_FROM_FRAMEWORK)) : value;
}

/** The class is made in here, because a server has no HTMLElement to extend. */
export function definePuzzleElement(): void {
  const engine = createEngine();

  class PuzzleElement extends HTMLElement {
    static readonly observedAttributes = ['puzzle', KEY_FROM_FRAMEWORK, ...Object.values(MIRRORED)];
    private readonly root = document.createElement('div');
    /** Delegating serves whatever gives the focus without calling our own `focus`, such as a link to the tag. */
    private readonly shadow = this.attachShadow({ mode: 'open', delegatesFocus: true });
    /** The attribute or the property, whichever was set last. */
    private source: PuzzleProperties['puzzle'] = null;
    /** Undefined from a change of attributes until it is next needed, so that several changes make one puzzle. */
    private embed: Embed | undefined;
    /** A framework sets properties in any order, so a drawing waits for the changes that are made along with it. */
    private newDrawing: Drawing | undefined;
    /** Whether the attributes have only just been given. */
    private isNew = true;

    constructor() {
      super();
      this.root.className = 'root';
      this.root.lang = 'en';
      this.shadow.append(this.root);
    }

    get puzzle(): PuzzleProperties['puzzle'] {
      return this.source;
    }

    set puzzle(puzzle: PuzzleProperties['puzzle'] | undefined) {
      // A framework may set an equal object at each render, and that must not start the game again.
      const isSame = JSON.stringify(puzzle ?? null) === JSON.stringify(this.source);
      this.source = puzzle ?? null;
      if (!isSame) this.reset();
    }

    get drawing(): ChangeDetail['drawing'] {
      this.applyDrawing();
      return this.current().drawing;
    }

    set drawing(drawing: Drawing | null) {
      this.current().checkDrawing(drawing ?? []);
      this.newDrawing = drawing ?? [];
      this.settleSoon();
    }

    override focus(options?: FocusOptions): void {
      this.show();
      this.current().focus(options);
    }

    connectedCallback(): void {
      adoptStyles(this.shadow, this.root);
      // What a page set before this script arrived hides the property of that name.
      for (const name of ['puzzle', ...Object.keys(MIRRORED), 'drawing']) {
        if (!Object.hasOwn(this, name)) continue;
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        // Whoever set a drawing is past hearing a throw, which would leave the element blank.
        if (name === 'drawing') this.newDrawing = (value as Drawing | null) ?? [];
        else Reflect.set(this, name, value);
      }
      this.show();
      this.settleSoon();
    }

    disconnectedCallback(): void {
      this.embed?.hide();
    }

    attributeChangedCallback(name: string, before: string | null, after: string | null): void {
      if (before === after) return;
      if (name === 'puzzle') this.source = after;
      this.reset();
    }

    private reset(): void {
      this.embed?.hide();
      this.embed = undefined;
      this.isNew = true;
      this.settleSoon();
    }

    private settleSoon(): void {
      queueMicrotask(() => {
        this.applyDrawing();
        this.newDrawing = undefined;
        this.show();
        this.isNew &&= !this.isConnected;
      });
    }

    private applyDrawing(): void {
      if (this.newDrawing) this.current().setDrawing(this.newDrawing, this.isNew);
    }

    private show(): void {
      if (this.isConnected) this.current().show(this.root);
    }

    private current(): Embed {
      const [genre, size, level, seed, storageKey] = Object.values(MIRRORED).map(
        (name) => attributeOf(this, name) || undefined,
      );
      return (this.embed ??= new Embed(
        { puzzle: this.source, genre, size, level, seed, storageKey },
        engine,
        (type, detail) =>
          this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
      ));
    }
  }

  for (const [property, attribute] of Object.entries(MIRRORED))
    Object.defineProperty(PuzzleElement.prototype, property, {
      configurable: true,
      get(this: Element) {
        return attributeOf(this, attribute);
      },
      set(this: Element, value: string | null | undefined) {
        if (value === attributeOf(this, attribute)) return;
        if (attribute === MIRRORED.storageKey) this.removeAttribute(KEY_FROM_FRAMEWORK);
        if (value === null || value === undefined) this.removeAttribute(attribute);
        else this.setAttribute(attribute, value);
      },
    });
  customElements.define('throughline-puzzle', PuzzleElement);
}
