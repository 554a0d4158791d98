import { ThroughlineError } from '../core/errors.ts';
import type { Recipe } from '../core/genre.ts';
import { Random } from '../core/random.ts';
import { faultInRecipe } from '../core/recipe.ts';
import { levelOf, type Engine, type Solved } from './engine.ts';

export const MOST_CANDIDATES = 8000;

/** Makes a puzzle that reasoning finishes at the recipe's level and not below, and that so has one solution. */
export function generate(
  engine: Engine,
  recipe: Recipe,
  seed: string,
  onCandidate?: (candidates: number) => void,
): Solved {
  const { genre } = engine;
  const { width, height, level } = recipe;
  const fault = faultInRecipe(genre, recipe);
  if (fault) throw new ThroughlineError('invalid-option', fault);

  const random = new Random(`${genre.name} ${width}x${height} ${level} ${seed}`);
  for (let candidates = 1; candidates <= MOST_CANDIDATES; candidates++) {
    const candidate = engine.candidate(recipe, random);
    if (candidate && levelOf(engine, candidate, level) === level) return candidate;
    onCandidate?.(candidates);
  }
  const advice = recipe.pairs
    ? 'fewer pairs, a lower level or another seed'
    : 'another seed, or other options';
  throw new ThroughlineError(
    'generation-failed',
    `no ${level} ${width}×${height} ${genre.title} turned up in ${MOST_CANDIDATES} tries; try ${advice}`,
  );
}
