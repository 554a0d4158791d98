import type { Glyph } from './glyphs.ts';
import { activations, NO_GLYPH, outputsOf, SYMBOLS, type Layer, type Outputs } from './network.ts';
import STORED from './weights.json' with { type: 'json' };

export interface ReadGlyph extends Glyph, Outputs {}

/** One way to read a glyph. A letter is given as its place in the alphabet, from 1. */
export interface Guess {
  readonly number: number;
  readonly chance: number;
}

/** Many fonts draw these so alike that only the rest of the board tells them apart. */
const LOOKALIKES = ['0O', '1I', '2Z', '5S', '8B'];

let layers: readonly Layer[] | undefined;

export function classify(glyph: Glyph): ReadGlyph {
  layers ??= STORED.map(({ scale, weights, biases }) => ({
    weights: Float32Array.from(atob(weights), (byte) => (byte.charCodeAt(0) - 128) * scale),
    biases: Float32Array.from(biases),
  }));
  return { ...glyph, ...outputsOf(activations(layers, glyph.ink)[layers.length]) };
}

export function isLegible({ symbols }: ReadGlyph): boolean {
  return symbols[NO_GLYPH] < 0.5;
}

/** Whether the network has no second thought about it. */
export function isPlain({ symbols }: ReadGlyph): boolean {
  return symbols.some((chance, symbol) => symbol !== NO_GLYPH && chance > 0.95);
}

/** What a glyph may be as a number or as a letter, likeliest first. No number is over `highest`. */
export function guessesAt(
  { tens, symbols }: ReadGlyph,
  kind: 'number' | 'letter',
  highest: number,
): Guess[] {
  const chanceOf = (symbol: string): number =>
    Array.from(LOOKALIKES.find((pair) => pair.includes(symbol)) ?? symbol).reduce(
      (sum, each) => sum + symbols[SYMBOLS.indexOf(each)],
      0,
    );
  const guesses =
    kind === 'letter'
      ? Array.from(SYMBOLS.slice(10), (letter, index) => ({
          number: index + 1,
          chance: tens[0] * chanceOf(letter),
        }))
      : Array.from({ length: Math.min(100, highest + 1) }, (_, number) => ({
          number,
          chance: tens[Math.floor(number / 10)] * chanceOf(String(number % 10)),
        }));
  return guesses.toSorted((first, second) => second.chance - first.chance).slice(0, 4);
}
