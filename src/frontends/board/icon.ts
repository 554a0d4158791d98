import type { IconNode } from 'lucide';
import { createSvg } from './dom.ts';

export function createIcon(near: Element, icon: IconNode, look: string = ''): SVGSVGElement {
  const svg = createSvg(near, 'svg', {
    class: `lucide ${look}`,
    viewBox: '0 0 24 24',
    'aria-hidden': true,
  });
  svg.append(...icon.map(([tag, attributes]) => createSvg(near, tag as 'path', attributes)));
  return svg;
}
