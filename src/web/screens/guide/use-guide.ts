import type { Genre } from '../../../core/genre.ts';
import type { Guide } from '../../../core/guide.ts';
import { loadGuide } from '../../../genres/guides.ts';
import { useTask, type TaskState } from '../../controls/use-task.ts';

export const GUIDE_FAILED = 'The guide could not be loaded. Check the connection, and reload.';

export function useGuide(genre: Genre): TaskState<Guide> {
  return useTask(() => loadGuide(genre), [genre]);
}
