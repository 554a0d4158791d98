import type { Genre } from '../../../../core/genre.ts';
import type { Guide } from '../../../../core/guide.ts';
import { loadGuide } from '../../../../genres/registry.ts';
import { useLoad, type Loading } from '../../controls/load.tsx';

export function useGuide(genre: Genre): Loading<Guide> {
  return useLoad('The guide', () => loadGuide(genre), [genre]);
}
