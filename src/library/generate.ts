import { LEVELS, type Level, type Recipe, type Symmetry } from '../core/genre.ts';
import { faultInRecipe, recipeFor } from '../core/recipe.ts';
import { generate as generateBoard, MOST_CANDIDATES } from '../engine/generate.ts';
import { writePuzzle } from '../formats/json.ts';
import { engineFor, type GenreName } from '../genres/engines.ts';
import { checkChoice, checkOptions, refuseOption, type ProgressOptions } from './options.ts';
import type { Puzzle } from './puzzle.ts';

export interface GenerateOptions extends ProgressOptions {
  /** In cells. Either one alone makes a square. A preset's size alone selects that preset's level. */
  readonly width?: number | undefined;
  readonly height?: number | undefined;
  readonly level?: Level | undefined;
  /** Slitherlink only: the symmetry of the pattern of clues. */
  readonly symmetry?: Symmetry | undefined;
  /** Numberlink only. */
  readonly pairs?: number | undefined;
  /** Any text. Within one release, the same seed and options give the same puzzle everywhere. */
  readonly seed?: string | undefined;
  /** Which puzzle of the seed's sequence, counted from 0. */
  readonly index?: number | undefined;
}

export type GeneratedPuzzle = Puzzle & { readonly id: string; readonly level: Level };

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
export function generate(genre: GenreName, options: GenerateOptions = {}): GeneratedPuzzle {
  checkOptions(options, {
    width: 'number',
    height: 'number',
    level: 'string',
    pairs: 'number',
    index: 'number',
    symmetry: 'string',
    seed: 'string',
    onProgress: 'function',
  });
  const { seed = randomSeed(), index = 0, onProgress } = options;
  if (!Number.isSafeInteger(index) || index < 0)
    refuseOption('the index must be a whole number, 0 or more');
  const recipe = recipeOf(genre, options);
  const { board } = generateBoard(
    engineFor(genre),
    recipe,
    index === 0 ? seed : `${seed}\n${index}`,
    (done) => onProgress?.({ done, limit: MOST_CANDIDATES }),
  );
  const { width, height, level, symmetry, pairs } = recipe;
  const kind = [genre, `${width}x${height}`, level, symmetry, pairs && `${pairs}pairs`].filter(
    Boolean,
  );
  const id = [...kind, seed, index].join('-');
  return { id, ...writePuzzle(board), genre, level };
}
