import * as v from 'valibot';
import { mergeProgress, NO_PROGRESS, STAGES, type CourseProgress } from '../coach/progress.ts';
import type { Genre } from '../../core/genre.ts';
import { wholeNumber } from './codec.ts';
import type { Entry, Repository } from './repository.ts';

const schema = v.object({
  hadTutorial: v.boolean(),
  techniques: v.record(
    v.string(),
    v.object({
      done: v.array(v.picklist(STAGES)),
      practice: v.array(
        v.object({ at: wholeNumber, isUnaided: v.boolean(), seed: v.optional(v.string()) }),
      ),
    }),
  ),
});

const SLOT_START = 'learn-';

/** Each technique keeps its own puzzle in progress. These count in no statistics. */
export function courseSlot(technique: string): string {
  return SLOT_START + technique;
}

export function techniqueOfSlot(slot: string): string | undefined {
  return slot.startsWith(SLOT_START) ? slot.slice(SLOT_START.length) : undefined;
}

export function courseEntry({ name }: Genre): Entry<CourseProgress> {
  return {
    key: `course:${name}`,
    codec: {
      encode: (progress) => progress,
      decode: (json) => v.parse(schema, json),
      merge: mergeProgress,
    },
  };
}

export function readProgress(repository: Repository, genre: Genre): CourseProgress {
  return repository.read(courseEntry(genre)) ?? NO_PROGRESS;
}

/** It builds on what is stored, so as to keep what another tab has done. */
export function changeProgress(
  repository: Repository,
  genre: Genre,
  change: (progress: CourseProgress) => CourseProgress,
): void {
  repository.write(courseEntry(genre), change(readProgress(repository, genre)));
}
