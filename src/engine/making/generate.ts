import { cellCount } from '../../core/board.ts';
import { ThroughlineError } from '../../core/errors.ts';
import type { Recipe } from '../../core/genre.ts';
import { Random } from '../../core/random.ts';
import { kindOf } from '../../core/recipe.ts';
import { levelOf, type Candidates, type Engine, type Solved } from '../engine.ts';
import { flawsOf, LARGEST_COMPARED } from './quality.ts';
import { faultInRecipeOrShape } from './shaped-board.ts';

export const MOST_CANDIDATES = 8000;
/** Once there is a puzzle of the right level, the search for a better one ends after so many candidates in all. */
const ENOUGH_CANDIDATES = 2000;
/** It also ends when so many cells have been compared, and sooner for a preset, which a player may be waiting for, or a shape, whose candidates are dear. */
const MOST_CELLS_COMPARED = 5000;
const MOST_CELLS_FOR_PRESET = 1500;

/** The first candidate of a level that is good to solve, or else the best of those that there was time for. */
function bestOf(
  engine: Engine,
  candidates: Candidates,
  recipe: Recipe,
  onCandidate?: (candidates: number) => void,
): Solved | undefined {
  const { level } = recipe;
  const band = recipe.pairs ? undefined : engine.bands[kindOf(recipe)];
  const isPreset = engine.genre.presets.some((preset) => kindOf(preset) === kindOf(recipe));
  const mostCells =
    isPreset || (recipe.shape && !band) ? MOST_CELLS_FOR_PRESET : MOST_CELLS_COMPARED;
  let best: { solved: Solved; flaws: number } | undefined;
  let [tried, cellsCompared] = [0, 0];
  for (const solved of candidates) {
    if (solved && levelOf(engine, solved, level) === level) {
      const cells = cellCount(solved.board);
      const flaws = cells > LARGEST_COMPARED ? 0 : flawsOf(engine, solved, level, band);
      if (!best || flaws < best.flaws) best = { solved, flaws };
      if (flaws === 0 || (cellsCompared += cells) >= mostCells) break;
    }
    tried++;
    onCandidate?.(tried);
    if (tried >= (best ? ENOUGH_CANDIDATES : MOST_CANDIDATES)) break;
  }
  return best?.solved;
}

/** Makes a puzzle that reasoning finishes at the recipe's level and not below, and that so has one solution. */
export function generate(
  engine: Engine,
  recipe: Recipe,
  seed: string,
  onCandidate?: (candidates: number) => void,
): Solved {
  const { genre } = engine;
  const { width, height, level, needs } = recipe;
  const fault = faultInRecipeOrShape(genre, recipe);
  if (fault) throw new ThroughlineError('invalid-option', fault);

  if (needs !== undefined) {
    if (!engine.practise) throw new Error('this engine was loaded without its practice');
    const name = `${genre.name} ${kindOf(recipe)} ${needs} ${seed}`;
    return engine.practise(recipe, needs, new Random(name), onCandidate);
  }
  const random = new Random(`${genre.name} ${kindOf(recipe)} ${seed}`);
  const solved = bestOf(engine, engine.candidates(recipe, random), recipe, onCandidate);
  if (solved) return solved;
  if (recipe.shape)
    throw new ThroughlineError(
      'generation-failed',
      `no ${level} ${genre.title} turned up on this shape; try another level or seed, or widen its narrow parts`,
    );
  const advice = recipe.pairs
    ? 'fewer pairs, a lower level or another seed'
    : 'another seed, or other options';
  throw new ThroughlineError(
    'generation-failed',
    `no ${level} ${width}×${height} ${genre.title}${recipe.tiling ? ` on ${recipe.tiling}` : ''} turned up in ${MOST_CANDIDATES} tries; try ${advice}`,
  );
}
