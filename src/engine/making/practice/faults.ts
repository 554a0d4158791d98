import { LEVELS, type Recipe } from '../../../core/genre.ts';
import { faultInRecipe } from '../../../core/recipe.ts';
import { eitherOf } from '../../../core/words.ts';
import type { Engine } from '../../engine.ts';
import { levelOfTechnique, WHAT_IF } from '../../reasoning/logic.ts';
import { isAtLeast } from './need.ts';

/** The names that a genre's steps may have, by level. */
export function techniqueNames({ logic }: Engine): string[] {
  const techniques = LEVELS.flatMap((level) => logic.levels[level].techniques ?? []);
  return [...new Set(techniques.flatMap(({ names }) => names)), WHAT_IF];
}

/** Says why no puzzle of a recipe's size and level has the technique that it needs, if none has. */
export function faultInNeeds(
  engine: Engine,
  { width, height, level, needs, tiling }: Recipe,
): string | undefined {
  if (needs === undefined) return undefined;
  const { genre, logic } = engine;
  const lowest = levelOfTechnique(logic, needs);
  if (!lowest)
    return `${genre.title} has no technique ${JSON.stringify(needs)}, only ${eitherOf(techniqueNames(engine))}`;
  if (tiling && logic.onlyOnSquares?.includes(needs))
    return `${needs} is a pattern of squares, so no puzzle on ${tiling} has it`;
  const given = `${needs} is a ${lowest} technique`;
  if (!isAtLeast(level, lowest))
    return `${given}, so no ${level} ${genre.title} has it; ask for ${lowest} or above`;
  const faultAt = (each: Recipe['level']): string | undefined =>
    faultInRecipe(genre, { width, height, level: each });
  // A size that no level has is no fault of the technique.
  const fault = faultAt('easy') ? undefined : faultAt(lowest);
  return fault && `${given}, and ${fault}`;
}
