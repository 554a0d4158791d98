import { InvalidArgumentError, Option } from 'commander';
import { closestMatch } from 'leven';
import type { Size } from '../core/board.ts';
import { SHAPE_NAMES, SYMMETRIES } from '../core/genre.ts';
import { readSize } from '../core/recipe.ts';
import { eitherOf } from '../core/words.ts';
import { isWebAddress } from '../formats/link.ts';

export function wholeNumber(
  least: number,
  most: number = Number.MAX_SAFE_INTEGER,
): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (Number.isInteger(value) && value >= least && value <= most) return value;
    const range =
      most === Number.MAX_SAFE_INTEGER ? `, ${least} or more` : ` from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number${range}.`);
  };
}

export function wholeNumbers(text: string): number[] {
  if (/^\s*[1-9]\d*(\s*,\s*[1-9]\d*)*\s*$/.test(text)) return text.split(',').map(Number);
  throw new InvalidArgumentError(
    'It must be whole numbers from 1 with commas between, such as 3,4,5.',
  );
}

export function size(text: string): Size {
  const sides = readSize(text);
  if (sides) return sides;
  throw new InvalidArgumentError('It must be a width and a height, such as 10x7.');
}

/** One of some words, in any case. A near miss gets a suggestion. */
export function oneOf<Word extends string>(words: readonly Word[]): (text: string) => Word {
  return (text) => {
    const typed = text.toLowerCase();
    const word = words.find((each) => each === typed);
    if (word) return word;
    const begun = typed.length > 2 ? words.find((each) => each.startsWith(typed)) : undefined;
    const meant = begun ?? closestMatch(typed, words, { maxDistance: 2 });
    throw new InvalidArgumentError(
      `It must be ${eitherOf(words)}.${meant ? ` Did you mean ${meant}?` : ''}`,
    );
  };
}

export function webAddress(text: string): string {
  if (URL.canParse(text) && isWebAddress(text)) return new URL(text).href;
  throw new InvalidArgumentError('It must be an address, such as https://example.org/puzzles/.');
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}

export function symmetryOption(): Option {
  return new Option(
    '--symmetry <kind>',
    `not for Numberlink: ${eitherOf(SYMMETRIES)} (default: any but none)`,
  ).argParser(oneOf(SYMMETRIES));
}

export function shapeOption(): Option {
  return new Option(
    '--shape <name-or-input>',
    `not for Slitherlink: ${eitherOf([...SHAPE_NAMES, 'a grid with # for each hole'])}`,
  );
}
