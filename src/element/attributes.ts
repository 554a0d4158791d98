import { LEVELS, type Genre, type Recipe } from '../core/genre.ts';
import { faultInRecipe, readSize, recipeFor } from '../core/recipe.ts';
import { eitherOf } from '../core/words.ts';
import { addressesIn, readAddress } from '../formats/addresses.ts';
import { readDrawing } from '../formats/drawing.ts';
import { readReading } from '../formats/json.ts';
import { readJsonText } from '../formats/json-text.ts';
import {
  genreNamed,
  MOST_CHARACTERS,
  quoted,
  refuse,
  refuseLength,
  type Reading,
} from '../formats/reading.ts';
import { GENRES } from '../genres/frontends.ts';

/** What an element's attributes say. One that is empty counts as absent. */
export interface PuzzleAttributes {
  /** Text, or else what was given to the property. */
  readonly puzzle: unknown;
  readonly genre: string | null;
  readonly size: string | null;
  readonly level: string | null;
  readonly seed: string | null;
  readonly storageKey: string | null;
}

/** The puzzle that they ask for: one that is given, or one to generate. */
export type WantedPuzzle = { readonly genre: Genre } & (
  { readonly reading: Reading } | { readonly recipe: Recipe; readonly seed: string | undefined }
);

/** The library's `parse` gives a link's marks as `drawing`, so puzzle JSON may bring marks in that field. */
function withDrawing(reading: Reading, { drawing }: { drawing?: unknown }): Reading {
  return drawing ? { ...reading, marks: readDrawing(reading.board, drawing).marks } : reading;
}

function given(reading: Reading): WantedPuzzle {
  return { genre: reading.board.genre, reading };
}

function objectIn(text: string): object | undefined {
  try {
    return /^\s*\{/.test(text) ? (JSON.parse(text) as object) : undefined;
  } catch {
    return undefined;
  }
}

function fetchReaderAndRead(text: string, genre: Genre | undefined): Promise<Reading> {
  return import('./any-text.ts').then(
    ({ readAnyText }) => readAnyText(text, GENRES, genre),
    () =>
      refuse(
        'the code that reads it could not be loaded. Check the connection, and reload the page',
      ),
  );
}

function readGiven(puzzle: unknown, genre: Genre | undefined): Reading | Promise<Reading> {
  if (typeof puzzle !== 'string') return withDrawing(readReading(puzzle, GENRES), puzzle as object);
  if (puzzle.length > MOST_CHARACTERS) refuseLength();
  const json = objectIn(puzzle);
  // The lazy reader names our other files, such as a manifest.
  if (json && !('throughline' in json)) return withDrawing(readJsonText(puzzle, GENRES), json);
  const addresses = /\s/.test(puzzle.trim()) ? [] : addressesIn(puzzle);
  const readLater = (): Promise<Reading> => fetchReaderAndRead(puzzle, genre);
  return addresses.length === 1 ? readAddress(addresses[0], GENRES, readLater) : readLater();
}

function readRecipe(genre: Genre, { size, level }: PuzzleAttributes): Recipe {
  const sides = size
    ? (readSize(size) ??
      refuse(`the size ${quoted(size)} is not a width and a height, such as 10x7`))
    : undefined;
  const named = LEVELS.find((each) => each === level?.trim().toLowerCase());
  if (level && !named) refuse(`the level ${quoted(level)} is not ${eitherOf(LEVELS)}`);
  const recipe = recipeFor(genre, sides, named);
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
  return { genre, recipe: readRecipe(genre, attributes), seed: seed ?? undefined };
}
