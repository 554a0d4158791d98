import { LEVELS, type Level, type Recipe } from '../../core/genre.ts';
import { eitherOf } from '../../core/words.ts';
import type { Engine } from '../engine.ts';
import { levelOfTechnique, WHAT_IF } from '../reasoning/logic.ts';
import { isAtLeast, type Practice } from './need.ts';

/** The names that a genre's steps may have, by level. */
export function techniqueNames({ logic }: Engine): string[] {
  const techniques = LEVELS.flatMap((level) => logic.levels[level].techniques ?? []);
  return [...new Set(techniques.flatMap(({ names }) => names)), WHAT_IF];
}

/** Says why no puzzle need be looked for that has a technique, if none need. */
export function faultInNeeds(
  engine: Engine,
  { smallest }: Practice,
  { width, height, level }: Recipe,
  name: string,
): string | undefined {
  const { title } = engine.genre;
  const lowest: Level | undefined = levelOfTechnique(engine.logic, name);
  if (!lowest)
    return `${title} has no technique ${JSON.stringify(name)}, only ${eitherOf(techniqueNames(engine))}`;
  if (!isAtLeast(level, lowest))
    return `${name} is a ${lowest} technique, so no ${level} ${title} has it; ask for ${lowest} or above`;
  const { side = 0, cells = 0 } = smallest[name] ?? {};
  return Math.min(width, height) >= side && width * height >= cells
    ? undefined
    : `${width}×${height} is too small: a ${title} with ${name} needs at least ${cells} cells and no side under ${side}`;
}
