import type { Repository } from './repository.ts';

/** In version 2, an entry may stand under several keys: one for each version of it that the browser holds. */
export const EXPORT_VERSION = 2;

/** Everything that is stored, as it is stored, with whatever has been set aside. */
export function exportProgress(repository: Repository): string {
  return JSON.stringify({
    throughline: 'progress',
    version: EXPORT_VERSION,
    entries: repository.allTexts(),
  });
}
