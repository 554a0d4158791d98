import type { Ink, Shape } from '../core/shapes.ts';
import { elementOf } from '../draw/svg.ts';
import { createSvg } from './dom.ts';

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

/** Keeps an SVG element's children the same as a list of shapes, and touches only those that have come or gone. */
export class ShapeList {
  private readonly parent: SVGElement;
  private shapes: readonly Shape[] = [];
  private shown = new Map<string, SVGElement>();

  constructor(parent: SVGElement) {
    this.parent = parent;
  }

  show(shapes: readonly Shape[]): void {
    const isSame = (shape: Shape, index: number): boolean => shape === this.shapes[index];
    if (shapes.length === this.shapes.length && shapes.every(isSame)) return;
    const wanted = new Map<string, SVGElement>();
    for (const shape of shapes) {
      const description = describe(shape);
      if (!wanted.has(description))
        wanted.set(description, this.shown.get(description) ?? this.create(shape));
    }
    for (const [description, element] of this.shown) if (!wanted.has(description)) element.remove();
    let next = this.parent.firstChild;
    for (const element of wanted.values()) {
      if (element === next) next = next.nextSibling;
      else this.parent.insertBefore(element, next);
    }
    this.shapes = shapes;
    this.shown = wanted;
  }

  private create(shape: Shape): SVGElement {
    const { tag, attributes, paint, text } = elementOf(shape);
    const { role, ink } = shape;
    const pathLength = role === 'pulse' ? 100 : undefined;
    const element = createSvg(this.parent, tag, { ...attributes, class: role, pathLength });
    element.style.setProperty(paint, colourOf(ink));
    if (text) element.textContent = text;
    return element;
  }
}
