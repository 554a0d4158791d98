/// <reference types="vite/types/importMeta.d.ts" />
import type { Engine } from '../../engine/engine.ts';
import type { Practice } from '../../engine/making/practice/need.ts';
import { withPractice } from '../../engine/making/practice/practise.ts';
import { genreFor, GENRES } from '../../genres/registry.ts';

// The library's calls cannot wait for the registry to load a part, so these come with it.
const engines = import.meta.glob<Engine>('../../genres/*/engine.ts', {
  eager: true,
  import: 'engine',
});
const practices = import.meta.glob<Practice>('../../genres/*/making/practice.ts', {
  eager: true,
  import: 'practice',
});

export const ENGINES: readonly Engine[] = GENRES.map(({ name }) =>
  withPractice(
    engines[`../../genres/${name}/engine.ts`],
    practices[`../../genres/${name}/making/practice.ts`],
  ),
);

export function engineFor(name: string): Engine {
  return ENGINES[GENRES.indexOf(genreFor(name))];
}
