import type { Board } from '../core/board.ts';
import { LEVELS, type CluePattern, type Level, type Recipe, type Symmetry } from '../core/genre.ts';
import { hash } from '../core/hash.ts';
import { Random } from '../core/random.ts';
import { faultInRecipe, recipeFor } from '../core/recipe.ts';
import { faultInPattern, fill, FILL_BUDGET } from '../engine/fill.ts';
import { generate as generateBoard, MOST_CANDIDATES } from '../engine/generate.ts';
import { writePuzzle } from '../formats/json.ts';
import { readPattern } from '../formats/pattern.ts';
import { engineFor, GENRES, type GenreName } from '../genres/engines.ts';
import {
  budgetOf,
  checkChoice,
  checkOptions,
  refuseOption,
  type ProgressOptions,
} from './options.ts';
import type { Puzzle } from './puzzle.ts';

export interface GenerateOptions extends ProgressOptions {
  /** In cells. Either one alone makes a square. A preset's size alone selects that preset's level. */
  readonly width?: number | undefined;
  readonly height?: number | undefined;
  readonly level?: Level | undefined;
  /** Not for Numberlink: the symmetry of the clues. Left out, the generator chooses one. */
  readonly symmetry?: Symmetry | undefined;
  /** Not for Numberlink: a grid in which `?` is a clue to be found, a number is kept, and `.` stays blank. With no level, any will do. */
  readonly pattern?: string | undefined;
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

/** Checks a pattern, and the options that go with it. */
export function patternOf(
  genreName: string,
  text: string,
  { width, height, level, symmetry, pairs }: GenerateOptions,
): CluePattern {
  const { genre } = engineFor(genreName);
  if (level !== undefined) checkChoice('level', level, LEVELS);
  if (!genre.limits.symmetric) refuseOption(`${genre.title} has no patterns to fill`);
  if (symmetry !== undefined || pairs !== undefined)
    refuseOption('a pattern says where the clues go, so it takes no symmetry or pairs');
  const pattern = readPattern(text, genre, GENRES);
  const { board } = pattern;
  if ((width ?? board.width) !== board.width || (height ?? board.height) !== board.height)
    refuseOption(`the pattern is ${board.width}×${board.height}, so it takes no other size`);
  const fault = faultInPattern(pattern, level);
  return fault ? refuseOption(fault) : pattern;
}

function filled(
  genre: GenreName,
  text: string,
  seed: string,
  options: GenerateOptions,
): { board: Board; level: Level; kind: string[] } {
  const { level, onProgress } = options;
  const pattern = patternOf(genre, text, options);
  const budget = budgetOf({ onProgress }, FILL_BUDGET);
  const name = `pattern${(hash([pattern.board.clues, pattern.board.walls, pattern.places].join(' '), 0) >>> 0).toString(36)}`;
  return {
    ...fill(engineFor(genre), pattern, { level, random: new Random(seed), budget }),
    kind: [name],
  };
}

function generated(
  genre: GenreName,
  seed: string,
  options: GenerateOptions,
): ReturnType<typeof filled> {
  const recipe = recipeOf(genre, options);
  const { level, symmetry, pairs } = recipe;
  const { board } = generateBoard(engineFor(genre), recipe, seed, (done) =>
    options.onProgress?.({ done, limit: MOST_CANDIDATES }),
  );
  return {
    board,
    level,
    kind: [...(symmetry ? [symmetry] : []), ...(pairs ? [`${pairs}pairs`] : [])],
  };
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
    pattern: 'string',
    seed: 'string',
    onProgress: 'function',
  });
  const { seed = randomSeed(), index = 0, pattern } = options;
  if (!Number.isSafeInteger(index) || index < 0)
    refuseOption('the index must be a whole number, 0 or more');
  const ownSeed = index === 0 ? seed : `${seed}\n${index}`;
  const { board, level, kind } =
    pattern === undefined
      ? generated(genre, ownSeed, options)
      : filled(genre, pattern, ownSeed, options);
  const id = [genre, `${board.width}x${board.height}`, level, ...kind, seed, index].join('-');
  return { id, ...writePuzzle(board), genre, level };
}
