import type { Genre } from '../../core/genre.ts';
import type { Reading } from '../reading.ts';

/** Another program's file, which is read or refused by name, and never written. */
export interface ForeignFormat {
  /** Whether a paragraph is such a file, or the start of one. */
  readonly matches: (paragraph: string) => boolean;
  /** Whether a paragraph is more of the file, after an empty line. */
  readonly continues?: (file: string, paragraph: string) => boolean;
  readonly read: (text: string, genres: readonly Genre[], given?: Genre) => Reading;
}
