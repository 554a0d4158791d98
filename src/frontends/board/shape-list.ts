import type { Ink, Shape } from '../../core/shapes.ts';
import { elementOf } from '../../drawing/svg.ts';
import { createSvg, setAttributes, setText } from './dom.ts';

const descriptions = new WeakMap<Shape, string>();

function describe(shape: Shape): string {
  let description = descriptions.get(shape);
  if (description === undefined) descriptions.set(shape, (description = JSON.stringify(shape)));
  return description;
}

/** The style sheet around the board gives each ink its colour. */
function colourOf(ink: Ink): string {
  if (typeof ink === 'string') return `var(--${ink})`;
  return `color-mix(in srgb, var(--${ink.to}) ${(ink.share * 100).toFixed(1)}%, var(--${ink.from}))`;
}

/** An animation starts only with a new element. */
const ANIMATED = new Set<unknown>(['glow', 'nudge', 'pulse']);

interface Shown {
  readonly element: SVGElement;
  readonly shape: Shape;
  readonly paint: string;
}

/** Keeps an SVG element's children the same as a list of shapes, and touches only those that have changed. */
export class ShapeList {
  private readonly parent: SVGElement;
  private shapes: readonly Shape[] = [];
  private shown = new Map<string, Shown>();

  constructor(parent: SVGElement) {
    this.parent = parent;
  }

  show(shapes: readonly Shape[]): void {
    const isSame = (shape: Shape, index: number): boolean => shape === this.shapes[index];
    if (shapes.length === this.shapes.length && shapes.every(isSame)) return;
    const wanted = new Map(shapes.map((shape) => [describe(shape), shape]));
    const spare: Shown[] = [];
    for (const [description, each] of this.shown) if (!wanted.has(description)) spare.push(each);
    const shown = new Map<string, Shown>();
    for (const [description, shape] of wanted)
      shown.set(description, this.shown.get(description) ?? this.draw(shape, spare));
    for (const { element } of spare) element.remove();
    let next = this.parent.firstChild;
    for (const { element } of shown.values()) {
      if (element === next) next = next.nextSibling;
      else this.parent.insertBefore(element, next);
    }
    this.shapes = shapes;
    this.shown = shown;
  }

  /** Changing an element costs a browser far less than replacing it, so this takes the first spare one if it can. */
  private draw(shape: Shape, spare: Shown[]): Shown {
    const { tag, attributes, paint, text } = elementOf(shape);
    const { kind, role, ink } = shape;
    const fits = spare[0]?.shape.kind === kind && spare[0].paint === paint && !ANIMATED.has(role);
    const before = fits ? spare.shift() : undefined;
    const element = before?.element ?? createSvg(this.parent, tag);
    const pathLength = role === 'pulse' ? 100 : undefined;
    setAttributes(element, { ...attributes, class: role, pathLength });
    if (ink !== before?.shape.ink) element.style.setProperty(paint, colourOf(ink));
    if (text) setText(element, text);
    return { element, shape, paint };
  }
}
