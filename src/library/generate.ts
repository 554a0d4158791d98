import { LEVELS, type Level, type Recipe, type Symmetry } from '../core/genre.ts';
import { faultInRecipe, recipeFor } from '../core/recipe.ts';
import { generate as generateBoard, MOST_DRAFTS } from '../engine/generate.ts';
import { writePuzzle, type Puzzle } from '../formats/json.ts';
import { engineFor } from '../genres/engines.ts';
import { checkChoice, checkTypes, refuseOption, type ProgressOptions } from './options.ts';

export interface GenerateOptions extends ProgressOptions {
  /** In cells. Either one alone makes a square. A preset's size alone selects that preset's level. */
  readonly width?: number;
  readonly height?: number;
  readonly level?: Level;
  /** Slitherlink only: the symmetry of the pattern of clues. */
  readonly symmetry?: Symmetry;
  /** Numberlink only. */
  readonly pairs?: number;
  /** Any text. Within one release, the same seed and options give the same puzzle everywhere. */
  readonly seed?: string;
}

export function randomSeed(): string {
  return Math.random().toString(36).slice(2, 10);
}

/** Checks the options, and fills in those left out. */
export function recipeOf(
  genreName: string,
  { width, height, level, symmetry, pairs }: GenerateOptions,
): Recipe {
  const { genre } = engineFor(genreName);
  if (level !== undefined) checkChoice('level', level, LEVELS);
  const side = width ?? height;
  const size = side === undefined ? undefined : { width: side, height: height ?? side };
  const recipe = { ...recipeFor(genre, size, level), symmetry, pairs };
  const fault = faultInRecipe(genre, recipe);
  if (fault) refuseOption(fault);
  return recipe;
}

/** Makes a puzzle that has one solution, and that reasoning finishes at its level and not below. */
export function generate(genre: string, options: GenerateOptions = {}): Puzzle {
  checkTypes(options, {
    width: 'number',
    height: 'number',
    pairs: 'number',
    symmetry: 'string',
    seed: 'string',
    onProgress: 'function',
  });
  const { seed = randomSeed(), onProgress } = options;
  const recipe = recipeOf(genre, options);
  const { board } = generateBoard(engineFor(genre), recipe, seed, (done) =>
    onProgress?.({ done, limit: MOST_DRAFTS }),
  );
  return { ...writePuzzle(board), level: recipe.level };
}
