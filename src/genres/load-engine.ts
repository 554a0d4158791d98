import { fetched } from '../core/errors.ts';
import type { Engine } from '../engine/engine.ts';
import type { GenreName } from './engines.ts';

/** A page that plays one game need fetch only that game's engine. */
const ENGINES: Readonly<Record<GenreName, () => Promise<{ engine: Engine }>>> = {
  slitherlink: () => import('./slitherlink/engine.ts'),
  numberlink: () => import('./numberlink/engine.ts'),
  thread: () => import('./thread/engine.ts'),
};

export async function loadEngine(name: string): Promise<Engine> {
  return (await fetched(ENGINES[name as GenreName]())).engine;
}
