import type { Point, Shape } from '../../core/shapes.ts';
import { elementOf } from '../../draw/svg.ts';
import { colourOf } from './inks.ts';

export const SVG = 'http://www.w3.org/2000/svg';

const descriptions = new WeakMap<Shape, string>();

/** Exact for points on the lattice, as all of a path's are, and many times quicker than writing them out. */
function spelling(points: readonly Point[]): string {
  return String.fromCharCode(...points.map(({ x, y }) => x * 2 * 256 + y * 2));
}

function describe(shape: Shape): string {
  let description = descriptions.get(shape);
  if (description === undefined) {
    const isPath = shape.kind === 'line' && shape.role === 'line' && typeof shape.ink === 'string';
    description = isPath
      ? `${shape.ink as string} ${shape.width} ${spelling(shape.points)}`
      : JSON.stringify(shape);
    descriptions.set(shape, description);
  }
  return description;
}

function create(shape: Shape): SVGElement {
  const { tag, attributes, paint, text } = elementOf(shape);
  const element = document.createElementNS(SVG, tag);
  const all = {
    ...attributes,
    class: shape.role,
    pathLength: shape.role === 'pulse' ? 100 : undefined,
  };
  for (const [name, value] of Object.entries(all))
    if (value !== undefined) element.setAttribute(name, String(value));
  element.style.setProperty(paint, colourOf(shape.ink));
  if (text) element.textContent = text;
  return element;
}

/** Keeps an element's children the same as a list of shapes, and touches only those that have come or gone. */
export class Layer {
  readonly parent: SVGElement;
  private shapes: readonly Shape[] = [];
  private shown = new Map<string, SVGElement>();

  constructor(parent: SVGElement) {
    this.parent = parent;
  }

  show(shapes: readonly Shape[]): void {
    if (
      shapes.length === this.shapes.length &&
      shapes.every((shape, index) => shape === this.shapes[index])
    )
      return;
    const wanted = new Map<string, SVGElement>();
    for (const shape of shapes) {
      const description = describe(shape);
      if (!wanted.has(description))
        wanted.set(description, this.shown.get(description) ?? create(shape));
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
}
