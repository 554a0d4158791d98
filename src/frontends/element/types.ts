import type { Drawing } from '../../formats/text/drawing.ts';
import type { Edge } from '../../formats/text/json.ts';
import type { Puzzle } from '../library/puzzle.ts';

/** The `detail` of a `change` event. */
export interface ChangeDetail {
  readonly drawing: { readonly lines: Edge[]; readonly crosses: Edge[] };
}

/** The `detail` of a `solved` event. */
export interface SolvedDetail {
  readonly milliseconds: number;
  readonly hinted: boolean;
}

interface PuzzleEvents extends Omit<HTMLElementEventMap, 'change'> {
  change: CustomEvent<ChangeDetail>;
  solved: CustomEvent<SolvedDetail>;
}

interface PuzzleListeners {
  addEventListener<Type extends keyof PuzzleEvents>(
    type: Type,
    listener: (this: ThroughlinePuzzleElement, event: PuzzleEvents[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof PuzzleEvents>(
    type: Type,
    listener: (this: ThroughlinePuzzleElement, event: PuzzleEvents[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
}

export interface PuzzleProperties {
  /** A puzzle in any text format, or puzzle JSON. While it is null, the element generates one. */
  puzzle: string | Puzzle | null;
  /** These mirror their attributes. */
  genre: string | null;
  size: string | null;
  level: string | null;
  seed: string | null;
  storageKey: string | null;
  /** The marks on the board. Setting them fires no event. */
  get drawing(): ChangeDetail['drawing'];
  set drawing(drawing: Drawing | null);
}

export type ThroughlinePuzzleElement = PuzzleListeners & PuzzleProperties & HTMLElement;
