import { ThroughlineError } from '../core/errors.ts';
import type { Genre } from '../core/genre.ts';
import { eitherOf } from '../core/words.ts';
import type { Engine } from '../engine/engine.ts';
import { withPractice } from '../engine/making/practice/practise.ts';
import { engine as numberlink } from './numberlink/engine.ts';
import { practice as numberlinkPractice } from './numberlink/making/practice.ts';
import { engine as slitherlink } from './slitherlink/engine.ts';
import { practice as slitherlinkPractice } from './slitherlink/making/practice.ts';
import { engine as thread } from './thread/engine.ts';
import { practice as threadPractice } from './thread/making/practice.ts';

export type GenreName = 'slitherlink' | 'numberlink' | 'thread';

export const ENGINES: readonly Engine[] = [
  withPractice(slitherlink, slitherlinkPractice),
  withPractice(numberlink, numberlinkPractice),
  withPractice(thread, threadPractice),
];

export const GENRES: readonly Genre[] = ENGINES.map(({ genre }) => genre);

export const GENRE_NAMES: readonly GenreName[] = GENRES.map(({ name }) => name as GenreName);

export function engineFor(name: string): Engine {
  const engine = ENGINES.find(({ genre }) => genre.name === name);
  if (engine) return engine;
  const names = eitherOf(GENRE_NAMES);
  throw new ThroughlineError(
    'invalid-option',
    `the genre ${JSON.stringify(String(name))} is not ${names}`,
  );
}
