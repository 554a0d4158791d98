import * as v from 'valibot';
import { blankBoard, tiledBoard, type Board } from '../../core/board.ts';
import { LEVELS, type Genre, type Recipe } from '../../core/genre.ts';
import { faultInRecipe, readSize, recipeFor } from '../../core/recipe.ts';
import { eitherOf } from '../../core/words.ts';
import { addressesIn, readAddress } from '../../formats/text/addresses.ts';
import { readDrawing } from '../../formats/text/drawing.ts';
import { readJsonText } from '../../formats/text/json-text.ts';
import { readReading } from '../../formats/text/json.ts';
import {
  genreNamed,
  MOST_TILED_CHARACTERS,
  quoted,
  refuse,
  refuseLength,
  type Reading,
} from '../../formats/text/reading.ts';
import { GENRES } from '../../genres/registry.ts';
import { layoutOfTiling } from '../../grid/tilings/boards.ts';
import type { TilingName } from '../../grid/tilings/names.ts';
import type * as AnyText from './any-text.ts';

/** What an element's attributes say. One that is empty counts as absent. */
export interface PuzzleAttributes {
  /** Text, or else what was given to the property. */
  readonly puzzle: unknown;
  readonly genre: string | undefined;
  readonly size: string | undefined;
  readonly level: string | undefined;
  readonly tiling: string | undefined;
  readonly bridges: string | undefined;
  readonly warps: string | undefined;
  readonly seed: string | undefined;
  readonly storageKey: string | undefined;
}

/** The puzzle that they ask for: one that is given, or one to generate, for which a blank board stands in. */
export type WantedPuzzle = { readonly board: Board } & (
  { readonly reading: Reading } | { readonly recipe: Recipe; readonly seed: string | undefined }
);

/** The library's `parse` gives a link's marks as `drawing`, so puzzle JSON may bring marks in that field. */
function withDrawing(reading: Reading, { drawing }: { drawing?: unknown }): Reading {
  return drawing ? { ...reading, marks: readDrawing(reading.board, drawing).marks } : reading;
}

function given(reading: Reading): WantedPuzzle {
  return { board: reading.board, reading };
}

function objectIn(text: string): object | undefined {
  try {
    return /^\s*\{/.test(text) ? (JSON.parse(text) as object) : undefined;
  } catch {
    return undefined;
  }
}

let anyText: typeof AnyText | undefined;

/** Only the first such text has to wait, so that a board which is on show stays there when another attribute changes. */
function readAnyText(text: string, genre: Genre | undefined): Reading | Promise<Reading> {
  if (anyText) return anyText.readAnyText(text, GENRES, genre);
  return import('./any-text.ts').then(
    (loaded) => (anyText = loaded).readAnyText(text, GENRES, genre),
    () =>
      refuse(
        'the code that reads it could not be loaded. Check the connection, and reload the page',
      ),
  );
}

function readGiven(puzzle: unknown, genre: Genre | undefined): Reading | Promise<Reading> {
  if (typeof puzzle !== 'string') return withDrawing(readReading(puzzle, GENRES), puzzle as object);
  // React and Preact write an object as an attribute if they render it before this script has loaded.
  if (puzzle === '[object Object]')
    refuse('an object was written into its “puzzle” attribute; give it as JSON text');
  if (puzzle.length > MOST_TILED_CHARACTERS) refuseLength();
  const json = objectIn(puzzle);
  // The lazy reader names our other files, such as a manifest.
  if (json && !('throughline' in json)) return withDrawing(readJsonText(puzzle, GENRES), json);
  const addresses = /\s/.test(puzzle.trim()) ? [] : addressesIn(puzzle);
  const readLater = (): Reading | Promise<Reading> => readAnyText(puzzle, genre);
  return addresses.length === 1 ? readAddress(addresses[0], GENRES, readLater) : readLater();
}

const count = v.optional(
  v.pipe(
    v.string(),
    v.trim(),
    v.digits(({ input }) => `${quoted(input)} is not a number of bridges or warps`),
    v.toNumber(),
  ),
);

const recipeSchema = v.object({
  bridges: count,
  warps: count,
  size: v.optional(
    v.pipe(
      v.string(),
      v.check(
        (text) => readSize(text) !== undefined,
        ({ input }) => `the size ${quoted(input)} is not a width and a height, such as 10x7`,
      ),
      v.transform(readSize),
    ),
  ),
  level: v.optional(
    v.pipe(
      v.string(),
      v.trim(),
      v.toLowerCase(),
      v.picklist(
        LEVELS,
        ({ input }) => `the level ${quoted(String(input))} is not ${eitherOf(LEVELS)}`,
      ),
    ),
  ),
});

function readRecipe(genre: Genre, attributes: PuzzleAttributes): Recipe {
  const { success, output, issues } = v.safeParse(recipeSchema, attributes);
  if (!success) refuse(issues[0].message);
  const tiling = attributes.tiling?.trim().toLowerCase() ?? 'squares';
  const recipe = {
    ...recipeFor(genre, output.size, output.level),
    bridges: output.bridges,
    warps: output.warps,
    // Any other name is a fault of the recipe, which lists those that the genre has.
    ...(tiling !== 'squares' && { tiling: tiling as TilingName }),
  };
  const fault = faultInRecipe(genre, recipe);
  return fault ? refuse(fault) : recipe;
}

/** Throws, or rejects with, an error that says what is wrong. Only a text whose reader must be fetched gives a promise. */
export function readAttributes(attributes: PuzzleAttributes): WantedPuzzle | Promise<WantedPuzzle> {
  const { puzzle, seed } = attributes;
  const genre = attributes.genre ? genreNamed(attributes.genre, GENRES) : undefined;
  if (puzzle !== null && (puzzle !== '' || !genre)) {
    const reading = readGiven(puzzle, genre);
    return reading instanceof Promise ? reading.then(given) : given(reading);
  }
  if (!genre) refuse('its tag needs a “puzzle” attribute, or a “genre” of which to make one');
  const recipe = readRecipe(genre, attributes);
  const board = recipe.tiling
    ? tiledBoard(genre, layoutOfTiling(recipe.tiling, recipe))
    : blankBoard(genre, recipe);
  return { board, recipe, seed };
}
