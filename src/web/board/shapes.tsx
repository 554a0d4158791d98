import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Shape } from '../../core/shapes.ts';
import { elementOf } from '../../draw/svg.ts';
import { colourOf } from './inks.ts';

const descriptions = new WeakMap<Shape, string>();

function describe(shape: Shape): string {
  let description = descriptions.get(shape);
  if (description === undefined) descriptions.set(shape, (description = JSON.stringify(shape)));
  return description;
}

function create(shape: Shape): SVGElement {
  const { tag, attributes, paint, text } = elementOf(shape);
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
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

/** Touches only the elements whose shapes have come or gone. Returns the elements now shown. */
function update(
  group: SVGGElement,
  shown: ReadonlyMap<string, SVGElement>,
  shapes: readonly Shape[],
): Map<string, SVGElement> {
  const wanted = new Map<string, SVGElement>();
  for (const shape of shapes) {
    const description = describe(shape);
    if (!wanted.has(description)) wanted.set(description, shown.get(description) ?? create(shape));
  }
  for (const [description, element] of shown) if (!wanted.has(description)) element.remove();
  let next = group.firstChild;
  for (const element of wanted.values()) {
    if (element === next) next = next.nextSibling;
    else group.insertBefore(element, next);
  }
  return wanted;
}

/** A layer of shapes. A large board has thousands, too many to pass through a virtual DOM on each step of a stroke. */
export function Shapes({ shapes }: { shapes: readonly Shape[] }): JSX.Element {
  const group = useRef<SVGGElement>(null);
  const shown = useRef(new Map<string, SVGElement>());
  useLayoutEffect(() => {
    if (group.current) shown.current = update(group.current, shown.current, shapes);
  }, [shapes]);
  return <g ref={group} aria-hidden="true" />;
}
