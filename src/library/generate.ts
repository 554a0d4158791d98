import { ThroughlineError } from '../core/errors.ts';
import { LEVELS, type Level, type Recipe, type Symmetry } from '../core/genre.ts';
import { faultInRecipe, recipeFor } from '../core/recipe.ts';
import { eitherOf } from '../core/words.ts';
import { generate as generateBoard } from '../engine/generate.ts';
import { writePuzzle, type Puzzle } from '../formats/json.ts';
import { engineFor } from '../genres/engines.ts';

export interface GenerateOptions {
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
  if (level !== undefined && !LEVELS.includes(level)) {
    throw new ThroughlineError(
      'invalid-option',
      `the level ${JSON.stringify(level)} is not ${eitherOf(LEVELS)}`,
    );
  }
  const side = width ?? height;
  const size = side === undefined ? undefined : { width: side, height: height ?? side };
  const recipe = { ...recipeFor(genre, size, level), symmetry, pairs };
  const fault = faultInRecipe(genre, recipe);
  if (fault) throw new ThroughlineError('invalid-option', fault);
  return recipe;
}

/** Makes a puzzle that has one solution, and that reasoning finishes at its level and not below. */
export function generate(genre: string, options: GenerateOptions = {}): Puzzle {
  const recipe = recipeOf(genre, options);
  const { board } = generateBoard(engineFor(genre), recipe, options.seed ?? randomSeed());
  return { ...writePuzzle(board), level: recipe.level };
}
