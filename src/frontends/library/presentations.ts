/// <reference types="vite/types/importMeta.d.ts" />
import type { Genre } from '../../core/genre.ts';
import type { Presentation } from '../../core/presentation.ts';
import { GENRES } from '../../genres/registry.ts';

// For the library, whose calls cannot wait, and for the site, which shows every game at once.
const presentations = import.meta.glob<Presentation>('../../genres/*/presentation.ts', {
  eager: true,
  import: 'presentation',
});

export function presentationFor({ name }: Genre): Presentation {
  return presentations[`../../genres/${name}/presentation.ts`];
}

export const PRESENTATIONS: readonly Presentation[] = GENRES.map(presentationFor);
