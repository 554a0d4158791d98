import { ThroughlineError } from '../core/errors.ts';
import type { Recipe } from '../core/genre.ts';
import { Random } from '../core/random.ts';
import { faultInRecipe } from '../core/recipe.ts';
import type { Engine, Solved } from './engine.ts';
import { grade } from './reasoning/reasoner.ts';

export const MOST_DRAFTS = 5000;

/** Makes a puzzle that reasoning finishes at the recipe's level and not below, and that so has one solution. */
export function generate(
  engine: Engine,
  recipe: Recipe,
  seed: string,
  onDraft?: (drafts: number) => void,
): Solved {
  const { genre, logic } = engine;
  const { width, height, level } = recipe;
  const fault = faultInRecipe(genre, recipe);
  if (fault) throw new ThroughlineError('invalid-option', fault);

  const random = new Random(`${genre.name} ${width}x${height} ${level} ${seed}`);
  // A genre with a premise drafts only puzzles for which its solver has proved it.
  const premise = engine.meetsPremise !== undefined;
  for (let drafts = 1; drafts <= MOST_DRAFTS; drafts++) {
    const draft = engine.draft(recipe, random);
    if (draft && grade(draft.board, logic, premise, level, draft.solution) === level) return draft;
    onDraft?.(drafts);
  }
  const advice = recipe.pairs
    ? 'fewer pairs, a lower level or another seed'
    : 'another seed, or other options';
  throw new ThroughlineError(
    'generation-failed',
    `no ${level} ${width}×${height} ${genre.title} turned up in ${MOST_DRAFTS} tries; try ${advice}`,
  );
}
