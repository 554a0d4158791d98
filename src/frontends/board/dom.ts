import type { IconNode } from 'lucide';

type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;
type Child = Node | string | false | undefined;

/** Touches only what differs, so that a browser has no work to do for the rest. Undefined removes an attribute. */
export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value))
      element.setAttribute(name, String(value));
  }
}

export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Puts an element at the end of a parent, or takes it away, unless it is so already. */
export function setPresent(element: Element, parent: Element, isPresent: boolean): void {
  if (!isPresent) element.remove();
  else if (element.parentNode !== parent) parent.append(element);
}

/** Returns the function that makes HTML elements in the same document as a node. */
export function htmlIn({
  ownerDocument,
}: Element): (tag: string, attributes?: Attributes, ...children: Child[]) => HTMLElement {
  return (tag, attributes = {}, ...children) => {
    const element = ownerDocument.createElement(tag);
    setAttributes(element, attributes);
    element.append(...children.filter((child) => child !== false && child !== undefined));
    return element;
  };
}

export function createSvg<Tag extends keyof SVGElementTagNameMap>(
  { ownerDocument }: Element,
  tag: Tag,
  attributes: Attributes = {},
): SVGElementTagNameMap[Tag] {
  const element = ownerDocument.createElementNS('http://www.w3.org/2000/svg', tag);
  setAttributes(element, attributes);
  return element;
}

export function createIcon(near: Element, icon: IconNode, look: string = ''): SVGSVGElement {
  const svg = createSvg(near, 'svg', {
    class: `lucide ${look}`,
    viewBox: '0 0 24 24',
    'aria-hidden': true,
  });
  svg.append(...icon.map(([tag, attributes]) => createSvg(near, tag as 'path', attributes)));
  return svg;
}
