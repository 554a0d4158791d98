import { definePuzzleElement } from './puzzle-element.ts';
import type { ThroughlinePuzzleElement } from './types.ts';

export type { ChangeDetail, SolvedDetail, ThroughlinePuzzleElement } from './types.ts';

declare global {
  interface HTMLElementTagNameMap {
    'throughline-puzzle': ThroughlinePuzzleElement;
  }
}

// A server has no elements, and a page may load this script twice.
if (typeof customElements !== 'undefined' && !customElements.get('throughline-puzzle'))
  definePuzzleElement();
