import { recipeFor } from '../core/recipe.ts';
import type { Engine, Solved } from '../engine/engine.ts';
import { generate } from '../engine/generate.ts';
import { levelOfTechnique, type Logic } from '../engine/reasoning/logic.ts';

export interface CourseRequest {
  readonly technique: string;
  /** The techniques of the course, in its order. */
  readonly course: readonly string[];
  readonly seed: string;
}

/** What a player may be expected to know already: routine counting, and all that the course has taught. */
export function knownBefore({ routine }: Logic, { technique, course }: CourseRequest): Set<string> {
  const earlier = course.slice(0, course.indexOf(technique));
  const known = new Set([...routine.flatMap(({ names }) => names), ...earlier]);
  known.delete(technique);
  return known;
}

export function makeCoursePuzzle(engine: Engine, { technique, seed }: CourseRequest): Solved {
  const recipe = recipeFor(engine.genre, undefined, levelOfTechnique(engine.logic, technique));
  return generate(engine, { ...recipe, needs: technique }, seed);
}
