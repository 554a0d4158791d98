import type { Genre } from '../../../core/genre.ts';
import type { Reading } from '../reading.ts';

/** Another program's file, which is read or refused by name. */
export interface FileFormat {
  /** Whether such a file begins with this line. */
  readonly starts: (line: string) => boolean;
  /** Whether a line is more of the file whose lines these are. */
  readonly continues: (file: readonly string[], line: string) => boolean;
  readonly read: (text: string, genres: readonly Genre[], given?: Genre) => Reading;
}
