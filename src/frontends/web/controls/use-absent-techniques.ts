import type { Genre } from '../../../core/genre.ts';
import type { TilingName } from '../../../grid/tilings/names.ts';
import { useServices } from '../services.ts';
import { useTask } from './use-task.ts';

/** For each technique that a tiling lacks, the reason. Undefined until the engine has answered. */
export function useAbsentTechniques(
  genre: Genre,
  tiling: TilingName | undefined,
): ReadonlyMap<string, string | undefined> | undefined {
  const { engine } = useServices();
  const { value, error } = useTask(
    (signal) => tiling && engine.run('absentTechniques', { genre: genre.name, tiling }, { signal }),
    [genre, tiling],
  );
  // If the engine is out of reach, whatever is asked of it next says so.
  return !tiling || error ? new Map() : value;
}
