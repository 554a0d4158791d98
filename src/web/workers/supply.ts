import { signal } from '@preact/signals';
import { proxy, type Remote } from 'comlink';
import type { Genre } from '../../core/genre.ts';
import { readPuzzle } from '../../formats/json.ts';
import type { Deal } from '../../game/game.ts';
import { engineWorker } from './engine-worker.ts';
import type { Examined, Service } from './engine.worker.ts';

export type Order = (
  service: Remote<Service>,
  onDraft: (drafts: number) => void,
) => Promise<Examined>;

const worker = engineWorker();
const ready = new Map<string, Deal>();
let inHand: { key: string; made: Promise<void> } | undefined;

/** How many drafts the puzzle being made has been through. */
export const drafts = signal(0);

export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join(
    '',
  );
}

/** Sees to it that a puzzle is ready or being made. Work under any other key gives way. */
export function makeAhead(key: string, genre: Genre, order: Order): Promise<void> {
  if (ready.has(key)) return Promise.resolve();
  if (inHand?.key === key) return inHand.made;
  stopMaking();
  const onDraft = proxy((count: number) => void (drafts.value = count));
  const made: Promise<void> = worker
    .ask((service) => order(service, onDraft))
    .then(
      ({ puzzle, ...rest }) => void ready.set(key, { ...rest, board: readPuzzle(puzzle, [genre]) }),
    )
    .finally(() => {
      if (inHand?.made === made) inHand = undefined;
    });
  inHand = { key, made };
  return made;
}

export function takeReady(key: string): Deal | undefined {
  const deal = ready.get(key);
  ready.delete(key);
  return deal;
}

export function stopMaking(): void {
  worker.cancel();
  inHand = undefined;
  drafts.value = 0;
}
