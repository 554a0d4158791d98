import { signal } from '@preact/signals';
import { proxy } from 'comlink';
import type { Board } from '../../core/board.ts';
import type { Genre, Preset } from '../../core/genre.ts';
import type { Marks } from '../../core/marks.ts';
import { readPuzzle } from '../../formats/json.ts';
import { EngineWorker } from './engine-worker.ts';

export interface Fresh {
  readonly id: string;
  readonly board: Board;
  readonly solution: Marks;
}

const worker = new EngineWorker();
const ready = new Map<string, Fresh>();
let inHand: { key: string; made: Promise<void> } | undefined;

/** How many drafts the puzzle being made has been through. */
export const drafts = signal(0);

function keyOf(genre: Genre, preset: Preset): string {
  return `${genre.name}:${preset.id}`;
}

/** Sees to it that a puzzle is ready or being made. Work for any other preset gives way. */
export function makeAhead(genre: Genre, preset: Preset): Promise<void> {
  const key = keyOf(genre, preset);
  if (ready.has(key)) return Promise.resolve();
  if (inHand?.key === key) return inHand.made;
  stopMaking();
  const id = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) =>
    part.toString(36),
  ).join('');
  const onDraft = proxy((count: number) => void (drafts.value = count));
  const made: Promise<void> = worker
    .ask((service) => service.make(genre.name, preset, id, onDraft))
    .then(
      ({ puzzle, solution }) =>
        void ready.set(key, { id, board: readPuzzle(puzzle, [genre]), solution }),
    )
    .finally(() => {
      if (inHand?.made === made) inHand = undefined;
    });
  inHand = { key, made };
  return made;
}

export function takeReady(genre: Genre, preset: Preset): Fresh | undefined {
  const fresh = ready.get(keyOf(genre, preset));
  ready.delete(keyOf(genre, preset));
  return fresh;
}

export function stopMaking(): void {
  worker.cancel();
  inHand = undefined;
  drafts.value = 0;
}
